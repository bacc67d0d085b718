export { type OfficePackage, openPackage, type Relationship } from "./package.js";
export { type Styles, stylesOf } from "./styles.js";
export { attribute, child, children, descendants, isOn, parseXml, WORD_NAMESPACE } from "./xml.js";
