/** The build takes JSON in as text, which is smaller than an object literal and faster to read. */
declare module "*.json" {
  const text: string;
  export default text;
}
