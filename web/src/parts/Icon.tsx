const STROKES = {
  home: "M3 11.5 12 4l9 7.5M5.5 10v10h4.5v-6h4v6h4.5V10",
  menu: "M4 7h16M4 12h16M4 17h16",
  cross: "M6 6l12 12M18 6 6 18",
  up: "M6 14.5l6-6 6 6",
  down: "M6 9.5l6 6 6-6",
  back: "M14.5 6l-6 6 6 6",
  next: "M9.5 6l6 6-6 6",
  chat: "M4 5h16v11h-9l-4 4v-4H4z",
  people:
    "M9 5a3 3 0 1 0 0 6 3 3 0 0 0 0-6M3 20a6 6 0 0 1 12 0M15.5 5a3 3 0 0 1 0 6M17.5 14.5A6 6 0 0 1 21 20",
  qr: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2v2M20 14v2M14 20h2M20 20v-1",
  pencil: "M4 20l1-5L16 4l4 4L9 19z",
  die: "M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3M8.5 8.5h.01M12 12h.01M15.5 15.5h.01",
  crown: "M5 18 3.5 7.5 9 12l3-7 3 7 5.5-4.5L19 18z",
};

type Name = keyof typeof STROKES;

export function Icon({ name }: { name: Name }) {
  return (
    <svg class={`glyph glyph-${name}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={STROKES[name]} />
    </svg>
  );
}

export function IconButton(props: { name: Name; label: string; onPress: () => void }) {
  const { name, label, onPress } = props;
  return (
    <button type="button" class="button quiet icon" aria-label={label} onClick={onPress}>
      <Icon name={name} />
    </button>
  );
}
