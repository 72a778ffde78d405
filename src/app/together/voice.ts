import { signal } from '@preact/signals';
import { sayAloud } from '../../platform/speech';
import type { Seat } from '../../rules/together/shield';
import type { LanguageId } from '../../rules/words/language';
import { after } from '../questions/after';

/** Some voices never report their end, so a reading gives way after the time that a slow one would need. */
const LONGEST_MS_A_WORD = 700;
const LONGEST_MS_TO_START = 1500;

interface Reading {
  seat: Seat;
  sentences: readonly string[];
  language: LanguageId;
}

/** One voice for two children. It finishes what it is reading to one before it reads to the other. */
export class SharedVoice {
  /** The first is being read. Each seat has one at most. */
  readonly line = signal<readonly Reading[]>([]);
  private hush = () => {};

  /** Takes the place of whatever that seat had asked for. Returns the function that withdraws it. */
  read(reading: Reading): () => void {
    const line = this.line.peek();
    const isWaiting = line.some(({ seat }) => seat === reading.seat);
    this.follow(
      isWaiting ? line.map((each) => (each.seat === reading.seat ? reading : each)) : [...line, reading],
    );
    return () => this.withdraw(reading);
  }

  clear(): void {
    this.follow([]);
  }

  private withdraw(reading: Reading): void {
    this.follow(this.line.peek().filter((each) => each !== reading));
  }

  private follow(line: readonly Reading[]): void {
    const [[before], [reading]] = [this.line.peek(), line];
    this.line.value = line;
    if (reading === before) return;
    this.hush();
    if (!reading) return;

    const { sentences, language } = reading;
    const end = () => this.withdraw(reading);
    // A voice that is being cut short reports it in the middle of clearing its queue.
    const onHeard = (now: boolean) => now || queueMicrotask(end);
    const lines = sentences.map((words, at) => ({ words, ...(at === sentences.length - 1 && { onHeard }) }));
    const stops = [
      sayAloud(lines, language),
      after(LONGEST_MS_TO_START + sentences.join(' ').split(' ').length * LONGEST_MS_A_WORD, end),
    ];
    this.hush = () => stops.forEach((stop) => stop());
  }
}
