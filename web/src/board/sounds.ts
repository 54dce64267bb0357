import { currentPreferences } from "../shell/preferences";

/** A note that dies away. Times are seconds from the start of the sound. */
interface Tone {
  hertz: number;
  at?: number;
  length: number;
  volume: number;
  /** A knock: the pitch falls as it fades. */
  falls?: boolean;
}

const knock = (hertz: number, at = 0): Tone => ({ hertz, at, length: 0.07, volume: 0.35, falls: true });
const chime = (hertz: number, at: number): Tone => ({ hertz, at, length: 0.3, volume: 0.12 });

const SOUNDS = {
  move: [knock(320)],
  capture: [knock(460), knock(260, 0.045)],
  right: [chime(659, 0.08), chime(880, 0.17)],
  wrong: [chime(247, 0.08), chime(208, 0.2)],
  done: [chime(523, 0), chime(659, 0.11), chime(784, 0.22), chime(1047, 0.33)],
};

/** An exponential ramp cannot reach nothing. */
const SILENCE = 0.0001;
/** Short enough to be heard as at once, and long enough not to click. */
const ATTACK = 0.004;

let speaker: AudioContext | undefined;

function sound(context: AudioContext, { hertz, at = 0, length, volume, falls }: Tone): void {
  const start = context.currentTime + at;
  const wave = new OscillatorNode(context, { type: "triangle", frequency: hertz });
  const loudness = new GainNode(context, { gain: SILENCE });
  if (falls) wave.frequency.setValueAtTime(hertz, start).exponentialRampToValueAtTime(hertz / 3, start + length);
  loudness.gain
    .setValueAtTime(SILENCE, start)
    .exponentialRampToValueAtTime(volume, start + ATTACK)
    .exponentialRampToValueAtTime(SILENCE, start + length);
  wave.connect(loudness).connect(context.destination);
  wave.start(start);
  wave.stop(start + length);
}

export function playSound(name: keyof typeof SOUNDS): void {
  // Before the first tap or key a browser would hold the sound back, and play it then.
  if (!currentPreferences().sounds || navigator.userActivation?.hasBeenActive === false) return;
  speaker ??= new AudioContext();
  void speaker.resume();
  for (const tone of SOUNDS[name]) sound(speaker, tone);
}

/** For a board that has gone from one position to another. */
export function playMoveSound(before: string, after: string): void {
  const men = (fen: string) => fen.split(" ", 1)[0]?.match(/[a-z]/gi)?.length ?? 0;
  playSound(men(after) === men(before) - 1 ? "capture" : "move");
}
