import type { Deed } from './monkey';
import type { Start } from './starts';
import type { Control, Survey } from './survey';

/** How often the run goes back for one kind of control before it gives up. */
const TRIES = 6;
const NOT_SAVED = 'not-saved';

/** Forty skills or sixteen building spots count as one kind of control. */
export const kindOf = ({ name }: Control) => name.replace(/^(skill|assign|standard|key)-.*|\d[\d-]*/, '$1');
export const kindIn = ({ screen }: Survey, control: Control) => `${screen} ${kindOf(control)}`;

/** A way to somewhere, from a fresh device. */
export interface Trail extends Start {
  deeds: readonly Deed[];
}

export interface Errand {
  kind: string;
  trail: Trail;
}

/** What all the monkeys of one run have met and double-tapped, by kind of control, and how they came to meet it. */
export class Tally {
  readonly met = new Set<string>();
  readonly tapped = new Set<string>();
  doubleTaps = 0;
  /** Second taps that landed on something new, and did nothing. */
  onSomethingNew = 0;
  /** By kind, and then by start: the shortest trail from there. */
  private readonly trails = new Map<string, Map<string, Trail>>();
  private readonly tries = new Map<string, number>();

  get untapped(): string[] {
    return [...this.met].filter((kind) => !this.tapped.has(kind));
  }

  meets(view: Survey, trail?: Trail): void {
    const kinds = view.controls.map((control) => kindIn(view, control));
    for (const kind of kinds) this.met.add(kind);
    if (!trail) return;
    for (const kind of kinds) if (!kind.endsWith(` ${NOT_SAVED}`)) this.remember(kind, trail);
    // A slow save cannot be had again at will, but any way to its screen shows the same notice on a full disk.
    if (view.dialog === null) this.remember(`${view.screen} ${NOT_SAVED}`, { ...trail, fullDisk: true });
    // What lies in the notice's own dialog is reached through the notice.
    if (!trail.fullDisk && view.controls.some(({ name }) => name === 'save-again'))
      for (const kind of kinds) this.remember(kind, { ...trail, fullDisk: true });
  }

  /** A kind that is still to be double-tapped: the least tried, and of those the nearest. Each try takes another way. */
  nextErrand(): Errand | undefined {
    const [next] = this.untapped
      .flatMap((kind) => {
        const tries = this.tries.get(kind) ?? 0;
        const trails = [...(this.trails.get(kind)?.values() ?? [])];
        const trail = trails.sort((a, b) => a.deeds.length - b.deeds.length)[tries % trails.length];
        return trail && tries < TRIES ? [{ kind, trail, tries }] : [];
      })
      .sort((a, b) => a.tries - b.tries || a.trail.deeds.length - b.trail.deeds.length);
    if (next) this.tries.set(next.kind, next.tries + 1);
    return next && { kind: next.kind, trail: next.trail };
  }

  private remember(kind: string, trail: Trail): void {
    if (this.tapped.has(kind)) return;
    const known = this.trails.get(kind) ?? new Map<string, Trail>();
    const start = `${trail.seed} ${trail.fullDisk}`;
    if (trail.deeds.length < (known.get(start)?.deeds.length ?? Infinity)) known.set(start, trail);
    this.trails.set(kind, known);
  }
}
