/** What the page asks of the picture worker. */
export type Task =
  | { kind: "start"; program: WebAssembly.Module }
  | { kind: "screenshot"; frame: Uint8Array<ArrayBuffer>; look: string }
  | { kind: "cartridge"; order: Uint8Array<ArrayBuffer> }
  | { kind: "gif-begin"; look: string }
  | { kind: "gif-sample"; frame: Uint8Array<ArrayBuffer> }
  | { kind: "gif-frame"; frame: Uint8Array<ArrayBuffer>; hundredths: number }
  | { kind: "gif-end" };

/** Every task but `start` gets one, with its frame if it had one. */
export type Answer = {
  file?: { extension: string; bytes: Uint8Array };
  error?: string;
  frame?: Uint8Array<ArrayBuffer>;
};

/** What the forerunner tells the page. */
export type Progress =
  | { kind: "received"; bytes: number }
  | { kind: "compiled"; program: WebAssembly.Module }
  | { kind: "failed"; cause: string }
  | { kind: "rehearsed" };
