import { needWords } from '../language/language';
import { entering, screen } from '../navigation/navigation';
import { session } from '../players/current';
import { recoverFromFailedLoad } from './reloads';

/** Goes in once the code and its words have loaded, unless the child has gone somewhere else or left in the meantime. */
export function enterWhenLoaded<Code>(loading: Promise<Code>, enter: (code: Code) => unknown): void {
  const [from, child] = [screen.peek(), session.peek()];
  entering.value = entering.peek() + 1;
  void Promise.all([loading, needWords('later')])
    .then(
      ([code]) => screen.peek() === from && session.peek() === child && enter(code),
      recoverFromFailedLoad,
    )
    .finally(() => entering.value--);
}
