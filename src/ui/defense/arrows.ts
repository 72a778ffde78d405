const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

function middleOf(element: Element): [number, number] {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

/** An arrow key moves the focus to the nearest of `buttons` that way, or from elsewhere onto the first of them. */
export function followArrow(event: KeyboardEvent, buttons: readonly HTMLElement[]): void {
  const arrow = ARROWS[event.key];
  if (!arrow || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  const from = buttons.find((button) => button === document.activeElement);
  if (!from) return buttons[0]?.focus();

  const [fromX, fromY] = middleOf(from);
  const ahead = buttons.flatMap((button) => {
    const [x, y] = middleOf(button);
    const along = (x - fromX) * arrow[0] + (y - fromY) * arrow[1];
    const aside = Math.abs((x - fromX) * arrow[1] + (y - fromY) * arrow[0]);
    return along > 8 ? [{ button, far: along + 2 * aside }] : [];
  });
  ahead.sort((a, b) => a.far - b.far)[0]?.button.focus();
}
