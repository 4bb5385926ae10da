/** What the page asks of the picture worker. */
export type Task =
  | { kind: "start"; program: WebAssembly.Module }
  | { kind: "screenshot"; frame: Uint8Array<ArrayBuffer>; look: string }
  | { kind: "cartridge"; order: Uint8Array<ArrayBuffer> }
  | { kind: "gif-begin"; look: string }
  | { kind: "gif-sample"; frame: Uint8Array<ArrayBuffer> }
  | { kind: "gif-frame"; frame: Uint8Array<ArrayBuffer>; hundredths: number }
  | { kind: "gif-end" };

/** Every task but `start` gets one. */
export type Answer = { file?: { extension: string; bytes: Uint8Array }; error?: string };
