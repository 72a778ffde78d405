import { useEffect, useState } from 'preact/hooks';
import type { RoomProps } from './room-props';

/**
 * Plays a run's events in turn, and gives those that have begun. `begin` starts an event's sound and says how many
 * milliseconds it lasts. With reduced motion they still come one by one, because their order is what explains.
 */
export function usePlayback<Event>(
  { run, onPlayed }: Pick<RoomProps<unknown, unknown, Event>, 'run' | 'onPlayed'>,
  begin: (event: Event) => number,
): Event[] {
  const [at, setAt] = useState(0);
  useEffect(() => {
    if (!run) return setAt(0);
    const event = run.events[at];
    if (event === undefined) return onPlayed();
    const timer = setTimeout(() => setAt(at + 1), begin(event));
    return () => clearTimeout(timer);
  }, [run, at]);
  return run?.events.slice(0, at + 1) ?? [];
}
