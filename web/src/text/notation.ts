/** Piece letters. The API speaks English SAN; a catalogue gives its own letters as "K D T L S". */

const ENGLISH = "KQRBN";

/** `san` may be one move or a whole line. */
export function localSan(pieces: string, san: string): string {
  const letters = pieces.split(" ");
  return san.replace(/[KQRBN]/g, (letter) => letters[ENGLISH.indexOf(letter)] ?? letter);
}

/** Reads the local letters in a typed move. A small letter that names a file stays a file: "dxe5" is no queen's move. */
export function englishSan(pieces: string, typed: string): string {
  const letters = pieces.toLowerCase().split(" ");
  const english = (written: string) => ENGLISH[letters.indexOf(written.toLowerCase())] ?? written;
  const anyLetter = [...letters].sort((one, other) => other.length - one.length).join("|");
  return typed
    .trim()
    .replace(new RegExp(`^(?:${anyLetter})`, "i"), (written) => (/^[a-h]$/.test(written) ? written : english(written)))
    .replace(new RegExp(`(?<=[18]=?)(?:${anyLetter})(?=[+#]?$)`, "i"), (written) =>
      /^[qrbn]$/.test(written) ? written : english(written),
    );
}
