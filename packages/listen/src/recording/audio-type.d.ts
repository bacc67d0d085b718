declare module "audio-type" {
  export default function audioType(head: Uint8Array): string | undefined;
}
