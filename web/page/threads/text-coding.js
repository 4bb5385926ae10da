// The audio thread has no TextDecoder or TextEncoder, and the program's bindings make one of each as they load.
// The synthesiser passes only bytes and numbers, so all that is ever decoded there is the message of a panic.

class Latin1 {
  /** @param {Uint8Array} [bytes] */
  decode(bytes) {
    return String.fromCharCode(...(bytes ?? []));
  }
}

if (!("TextDecoder" in globalThis)) Object.assign(globalThis, { TextDecoder: Latin1, TextEncoder: Latin1 });
