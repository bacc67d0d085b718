export interface DocxOptions {
  /** Put a comment on each word to check. */
  review?: boolean;
  /** A Word file or template with `{{report}}` where the report goes. */
  template?: Uint8Array;
  /** It fills a template's `{{title}}`, or else stands above the report. */
  title?: string;
  /** The text for a template's `{{subject}}`, `{{author}}` and `{{date}}`. */
  subject?: string;
  author?: string;
  date?: string;
  /** The text for any other placeholder, by its name, in any letter case. */
  fields?: Readonly<Record<string, string>>;
}
