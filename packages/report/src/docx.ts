import { onBlankPages } from "./docx/blank.js";
import type { DocxOptions } from "./docx/options.js";
import { inTemplate } from "./docx/template.js";
import type { StructuredReport } from "./tree.js";

export type { DocxOptions } from "./docx/options.js";
export { checkTemplate, templateFields } from "./docx/placeholders.js";

/** A report as a Word file, with Word's own heading styles and numbering. */
export function toDocx(report: StructuredReport, options: DocxOptions = {}): Promise<Uint8Array> {
  return options.template ? inTemplate(options.template, report, options) : onBlankPages(report, options);
}
