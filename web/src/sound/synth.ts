/** A very small synthesiser. A sound is a list of notes. */

export interface Note {
  /** A noise is filtered round the pitch. */
  wave: "sine" | "triangle" | "sawtooth" | "noise";
  /** In hertz, gliding from each to the next. */
  pitch: number[];
  /** Seconds from the sound's start. */
  at?: number;
  lasts: number;
  gain?: number;
  /** Pulses a second, which make a note a croak. */
  rattle?: number;
}

let hiss: AudioBuffer | null = null;

function noise(audio: AudioContext): AudioBufferSourceNode {
  if (!hiss) {
    hiss = audio.createBuffer(1, audio.sampleRate, audio.sampleRate);
    hiss.getChannelData(0).forEach((_, sample, samples) => (samples[sample] = Math.random() * 2 - 1));
  }
  return new AudioBufferSourceNode(audio, { buffer: hiss, loop: true });
}

function sing(audio: AudioContext, { wave, pitch, at = 0, lasts, gain = 0.2, rattle }: Note, higher: number): void {
  const start = audio.currentTime + at;
  const source = wave === "noise" ? noise(audio) : new OscillatorNode(audio, { type: wave });
  const filter = new BiquadFilterNode(audio, { type: wave === "noise" ? "bandpass" : "lowpass", frequency: 2200 });
  const { frequency } = source instanceof OscillatorNode ? source : filter;
  frequency.setValueAtTime(pitch[0] * higher, start);
  pitch.slice(1).forEach((hertz, step, rest) => {
    frequency.exponentialRampToValueAtTime(hertz * higher, start + (lasts * (step + 1)) / rest.length);
  });

  const envelope = new GainNode(audio, { gain: 0 });
  envelope.gain.setValueAtTime(0, start).linearRampToValueAtTime(gain, start + 0.008);
  envelope.gain.setTargetAtTime(0, start + lasts * 0.6, lasts / 8);
  const pulses = new GainNode(audio, { gain: rattle ? 0.5 : 1 });
  source.connect(filter).connect(pulses).connect(envelope).connect(audio.destination);

  const running: AudioScheduledSourceNode[] = [source];
  if (rattle) {
    running.push(new OscillatorNode(audio, { type: "square", frequency: rattle }));
    running[1].connect(new GainNode(audio, { gain: 0.5 })).connect(pulses.gain);
  }
  for (const node of running) {
    node.start(start);
    node.stop(start + lasts * 1.3);
  }
}

export function play(audio: AudioContext, notes: Note[], semitones: number): void {
  for (const note of notes) sing(audio, note, 2 ** (semitones / 12));
}
