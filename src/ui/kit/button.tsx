import type { ComponentChildren } from 'preact';
import { playSound } from '../../app/sound/sounds';
import './button.css';
import { describeEmblem, EmblemIcon, type Emblem } from './cat';
import { useFocus } from './hooks';

interface Props {
  icon: Emblem;
  /** Names a button that shows only its icon. */
  label?: string;
  children?: ComponentChildren;
  onPress(): void;
  /** The screen's one bright action. It takes the keyboard's focus. */
  main?: boolean;
  /** Acts as the finger lands. A second finger on a screen gets no `click`, so buttons used while walking need this. */
  instant?: boolean;
  /** Takes both halves of a double tap, as a key does. Only for what is harmless to do twice. */
  repeats?: boolean;
  disabled?: boolean;
  testId?: string;
  class?: string;
}

export function Button({
  icon,
  label,
  children,
  onPress,
  main,
  instant,
  repeats,
  disabled,
  testId,
  class: extra = '',
}: Props) {
  const ref = useFocus<HTMLButtonElement>(Boolean(main) && !disabled);
  const press = () => {
    if (disabled) return;
    playSound('tap');
    onPress();
  };
  const handlers = instant
    ? {
        onPointerDown(event: PointerEvent) {
          // Focus stays where it is, so that Space still talks after a click.
          event.preventDefault();
          if (event.button !== 0) return;
          cancelClick(event);
          press();
        },
        // A click with no pointer behind it comes from a keyboard or a screen reader.
        onClick: (event: MouseEvent) => event.detail === 0 && press(),
      }
    : { onClick: press };

  return (
    <button
      ref={ref}
      type="button"
      class={`button ${main ? 'main' : ''} ${children ? '' : 'square'} ${extra}`}
      aria-label={label}
      title={label ?? describeEmblem(icon)}
      disabled={disabled}
      data-repeats={repeats || undefined}
      data-testid={testId}
      onKeyDown={(event) => event.repeat && event.key === 'Enter' && event.preventDefault()}
      {...handlers}
    >
      <EmblemIcon of={icon} />
      {children && <span>{children}</span>}
    </button>
  );
}

/** The finger's later click would land on whatever the press opened, so it is canceled, even if the button has gone. */
export function cancelClick({ target, pointerType }: PointerEvent): void {
  if (pointerType === 'touch') {
    target?.addEventListener('touchend', (lift) => lift.cancelable && lift.preventDefault(), { once: true });
  }
}
