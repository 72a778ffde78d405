/** A field's key handler that submits once for a press of Enter, however long it is held. */
export function onEnter(submit: () => void) {
  return (event: KeyboardEvent) => {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    if (!event.repeat) submit();
  };
}
