/** Short, quiet notes from an oscillator, so that there is no sound file to fetch. */

/** Degrees of a pentatonic scale, in semitones. Any of them sound well together. */
const SCALE = [0, 2, 4, 7, 9];
const MIDDLE_C_HZ = 261.63;

export interface Tune {
  /** Degrees of the scale above middle C, played one after another. */
  notes: number[];
  volume: number;
  /** How long each note rings. */
  seconds: number;
}

const NOTE_GAP_S = 0.085;
const ATTACK_S = 0.006;

let audio: AudioContext | undefined;

/** A browser lets sound start, or go on after a break, only in answer to a press. */
export function wakeAudio(): AudioContext | undefined {
  if (!window.AudioContext) return undefined;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
  return audio;
}

export function playTune({ notes, volume, seconds }: Tune): void {
  // Notes given to a sleeping context would all sound together when it woke.
  if (audio?.state !== "running") return;
  for (const [index, degree] of notes.entries()) {
    const semitones = 12 * Math.floor(degree / SCALE.length) + (SCALE[degree % SCALE.length] ?? 0);
    const at = audio.currentTime + index * NOTE_GAP_S;
    const tone = new OscillatorNode(audio, { frequency: MIDDLE_C_HZ * 2 ** (semitones / 12) });
    const level = new GainNode(audio, { gain: 0 });
    level.gain.setValueAtTime(0, at).linearRampToValueAtTime(volume, at + ATTACK_S);
    level.gain.exponentialRampToValueAtTime(0.0001, at + seconds);
    tone.connect(level).connect(audio.destination);
    tone.start(at);
    tone.stop(at + seconds);
  }
}
