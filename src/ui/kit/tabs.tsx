import type { ComponentChildren } from 'preact';
import { useId } from 'preact/hooks';
import { Sprite } from './sprite';
import './tabs.css';

interface Props {
  label: string;
  names: readonly string[];
  icons?: readonly string[];
  open: number;
  onOpen(index: number): void;
  /** The open tab's contents. */
  children: ComponentChildren;
}

const ARROWS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

export function Tabs({ label, names, icons, open, onOpen, children }: Props) {
  const id = useId();
  const step = ({ key }: KeyboardEvent) => {
    if (!ARROWS[key]) return;
    const index = (open + ARROWS[key] + names.length) % names.length;
    onOpen(index);
    document.getElementById(`${id}-${index}`)?.focus();
  };
  return (
    <>
      <div class="tabs" role="tablist" aria-label={label} onKeyDown={step}>
        {names.map((name, index) => (
          <button
            key={name}
            id={`${id}-${index}`}
            type="button"
            role="tab"
            aria-selected={index === open}
            data-testid={`tab-${name.toLowerCase().replaceAll(' ', '-')}`}
            onClick={() => onOpen(index)}
          >
            {icons?.[index] && <Sprite name={icons[index]} />}
            {name}
          </button>
        ))}
      </div>
      <div role="tabpanel" aria-labelledby={`${id}-${open}`}>
        {children}
      </div>
    </>
  );
}
