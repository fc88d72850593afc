// The sounds of a battle, made from noise and tones so that the page needs no file.
import { load, store } from "./storage/store.js";

export type Sound = "miss" | "hit" | "sunk" | "won" | "lost";

/** One sound that glides between two pitches as it fades. Times are in seconds. */
interface Voice {
  wave: OscillatorType | "noise";
  from: number;
  to: number;
  length: number;
  volume: number;
  delay?: number;
}

const KEY = "sound";

/** The tune of an ending waits for the last shot to land. */
function tune(pitches: number[], beat: number): Voice[] {
  return pitches.map((pitch, index) => ({
    wave: "triangle",
    from: pitch,
    to: pitch,
    length: index === pitches.length - 1 ? 0.9 : beat * 2,
    volume: 0.25,
    delay: 0.5 + index * beat,
  }));
}

const VOICES: Record<Sound, Voice[]> = {
  miss: [
    { wave: "sine", from: 260, to: 720, length: 0.12, volume: 0.18 },
    { wave: "noise", from: 4000, to: 900, length: 0.4, volume: 0.12, delay: 0.04 },
  ],
  hit: [
    { wave: "noise", from: 1800, to: 120, length: 0.55, volume: 0.5 },
    { wave: "triangle", from: 190, to: 50, length: 0.3, volume: 0.4 },
  ],
  sunk: [
    { wave: "noise", from: 2200, to: 100, length: 0.6, volume: 0.45 },
    { wave: "noise", from: 1200, to: 60, length: 1.3, volume: 0.45, delay: 0.18 },
    { wave: "sawtooth", from: 240, to: 45, length: 1.2, volume: 0.12, delay: 0.1 },
  ],
  won: tune([392, 523, 659, 784], 0.14),
  lost: tune([392, 349, 311, 262], 0.24),
};

let context: AudioContext | undefined;

export function hasSound(): boolean {
  return load(KEY) !== "off";
}

export function switchSound(isOn: boolean): void {
  store(KEY, isOn ? "on" : "off");
}

function noise(audio: AudioContext, length: number): AudioBufferSourceNode {
  const { sampleRate } = audio;
  const buffer = audio.createBuffer(1, Math.ceil(length * sampleRate), sampleRate);
  const samples = buffer.getChannelData(0);
  for (let index = 0; index < samples.length; index++) samples[index] = Math.random() * 2 - 1;
  return new AudioBufferSourceNode(audio, { buffer });
}

function startVoice(audio: AudioContext, { wave, from, to, length, volume, delay }: Voice): void {
  const start = audio.currentTime + (delay ?? 0);
  const end = start + length;
  const source =
    wave === "noise" ? noise(audio, length) : new OscillatorNode(audio, { type: wave });
  // Noise has no pitch, so a filter glides in its place.
  const pitched =
    source instanceof OscillatorNode ? source : source.connect(audio.createBiquadFilter());
  const { frequency } = pitched as OscillatorNode | BiquadFilterNode;
  frequency.setValueAtTime(from, start);
  frequency.exponentialRampToValueAtTime(to, end);
  const fader = audio.createGain();
  fader.gain.setValueAtTime(volume, start);
  fader.gain.exponentialRampToValueAtTime(0.001, end);
  pitched.connect(fader).connect(audio.destination);
  source.start(start);
  source.stop(end);
}

export function playSound(sound: Sound): void {
  // Before the first tap a browser holds sounds back, and would then play them all at once.
  const isAllowed = navigator.userActivation?.hasBeenActive ?? true;
  if (!hasSound() || !isAllowed || document.hidden) return;
  try {
    context ??= new AudioContext();
    context.resume().catch(() => {});
    for (const voice of VOICES[sound]) startVoice(context, voice);
  } catch {
    // A device without sound plays on in silence.
  }
}

/** A volley makes the sound of its best shot. */
export function playShots(shots: readonly { result: Sound }[]): void {
  const loudest = (["sunk", "hit", "miss"] as const).find((result) =>
    shots.some((shot) => shot.result === result),
  );
  if (loudest) playSound(loudest);
}
