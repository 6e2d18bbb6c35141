const TEXT_FIELDS = 'textarea, input:not([type=radio], [type=checkbox], [type=range])';

/** Whether a key press belongs to a field or a dialog, and so is no shortcut. */
export function isTaken(event: Event): boolean {
  const target = event.target instanceof Element ? event.target : null;
  const isPlainKey = event instanceof KeyboardEvent && !hasModifier(event);
  // Lists, sliders and switches have a use for plain keys only.
  const fields = isPlainKey ? 'input, textarea, select' : TEXT_FIELDS;
  const isField = target?.closest(fields) != null;
  return event.defaultPrevented || isField || document.querySelector('dialog[open]') !== null;
}

export function hasModifier(event: KeyboardEvent): boolean {
  return event.ctrlKey || event.metaKey || event.altKey;
}

/** Columns to the right and rows upwards. */
export const ARROWS: Readonly<Record<string, readonly [number, number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};
