import { useSignal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useRef } from 'preact/hooks';
import { Button } from '../../kit/button';

const A_PAGE = 20;

interface Props<T> {
  items: readonly T[];
  show(item: T): ComponentChildren;
  testId: string;
}

/** A list that stays quick however long it is. */
export function Paged<T>({ items, show, testId }: Props<T>) {
  const top = useRef<HTMLDivElement>(null);
  const wanted = useSignal(0);
  const pages = Math.ceil(items.length / A_PAGE);
  const page = Math.max(0, Math.min(wanted.value, pages - 1));
  const turn = (by: number) => {
    wanted.value = (page + by + pages) % pages;
    top.current?.scrollIntoView({ block: 'start' });
  };
  return (
    <div ref={top} class="stack">
      <ul class="pack-rows">
        {items.slice(page * A_PAGE, (page + 1) * A_PAGE).map((item, index) => (
          <li key={page * A_PAGE + index} data-testid={testId}>
            {show(item)}
          </li>
        ))}
      </ul>
      {pages > 1 && (
        <div class="row middle">
          <Button icon="menu/back" label="Previous page" onPress={() => turn(-1)} />
          <span role="status">
            Page {page + 1} of {pages}
          </span>
          <Button icon="menu/next" label="Next page" testId="next-page" onPress={() => turn(1)} />
        </div>
      )}
    </div>
  );
}
