export { createDecoder, type Decoder, decodeText } from "./decode.js";
