/** How audio and video files begin, read as Latin-1: WAV, MP3, Ogg, FLAC, MP4, AIFF, AMR, DSS, WebM, WMA, CAF and Sony's. */
export const RECORDING_START: RegExp =
  /^(?:(?:RIFF|RIFX|RF64).{4}WAVE|ID3[^ -~]|OggS[^ -~]|fLaC|[^ -~].{3}ftyp|FORM.{4}AIF|#!AMR|[^ -~]ds[s2]|[^\t-~]enc[^\t-~]|\xff[\xe2\xe3\xf1-\xf3\xf9-\xfb]|.E\xdf\xa3|0&\xb2u|caff[^ -~]|MS_VOICE)/s;

const RECORDING_NAME =
  /\.(?:wav|mp[34]|m4a|aac|og[ga]|opus|webm|flac|aiff?|caf|amr|3gp|wma|ds[s2]|dvf|msv|dct|vox|gsm)$/i;

/** Whether a file is a recording, by its first bytes. One that is empty or damaged is still known by its name. */
export const isRecording = (head: Uint8Array, name: string = ""): boolean =>
  RECORDING_NAME.test(name) || RECORDING_START.test(String.fromCharCode(...head.subarray(0, 16)));
