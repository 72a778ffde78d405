import { msg } from '@lingui/core/macro';
import type { RefObject } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Button } from '../kit/button';
import { useWords } from '../kit/use-words';
import './more-below.css';

/** Less than this is only the room under a last line. */
const WORTH_PX = 12;

/** An arrow over the foot of the part before it, while that hides more. A young child does not think of scrolling. */
export function MoreBelow({ part }: { part: RefObject<HTMLElement | null> }) {
  const { shown } = useWords();
  const [hidesMore, setHidesMore] = useState(false);
  useEffect(() => {
    const box = part.current;
    if (!box) return;
    const measure = () => setHidesMore(box.scrollHeight - box.clientHeight - box.scrollTop > WORTH_PX);
    const observer = new ResizeObserver(measure);
    for (const each of [box, ...box.children]) observer.observe(each);
    box.addEventListener('scroll', measure);
    return () => observer.disconnect();
  }, []);
  const showMore = () => {
    part.current?.scrollBy(0, 0.8 * part.current.clientHeight);
    part.current?.focus();
  };
  return (
    <div class="more-below unsaid">
      {hidesMore && (
        <Button icon="menu/back" label={shown(msg`Show more`)} testId="more-below" onPress={showMore} />
      )}
    </div>
  );
}
