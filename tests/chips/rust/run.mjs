// Runs one of the programs as a WebAssembly module.
import { readFileSync, writeSync } from "node:fs";

const node = { print_byte: (byte) => writeSync(1, Uint8Array.of(byte)), exit: () => process.exit() };
const { instance } = await WebAssembly.instantiate(readFileSync(process.argv[2]), { node });
instance.exports.main();
