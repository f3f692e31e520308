const PATHS = {
  back: "M15 5l-7 7 7 7",
  forward: "M9 5l7 7-7 7",
  down: "M5 9l7 7 7-7",
  people:
    "M9 4.5a3.5 3.5 0 1 0 .01 0M2.5 20c0-7 13-7 13 0M16 4.8a3.5 3.5 0 0 1 0 6.4M18 15c2 .8 3.5 2.4 3.5 5",
  bulb: "M9.5 18h5M10.5 21h3M9.5 15c0-2-3-2.8-3-6.5a5.5 5.5 0 0 1 11 0c0 3.7-3 4.5-3 6.5z",
  chart: "M4 4v16h16M8 14l3.5-4 3 2.5L19 7",
  target: "M12 3a9 9 0 1 0 .01 0M12 7.5a4.5 4.5 0 1 0 .01 0M12 12v.01",
  learn: "M2 9l10-5 10 5-10 5zM6 11.5V16c3 3 9 3 12 0v-4.5",
  book: "M12 6.5C10 4.8 6.5 4.5 3 5v13c3.5-.5 7-.2 9 1.5 2-1.7 5.5-2 9-1.5V5c-3.5-.5-7-.2-9 1.5v13",
  pencil: "M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5",
  undo: "M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  swap: "M7 4L3 8l4 4M3 8h14M17 12l4 4-4 4M21 16H7",
  print: "M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z",
  erase: "M9 5h12v14H9l-6-7zM12 9.5l5 5M17 9.5l-5 5",
  close: "M6 6l12 12M18 6L6 18",
  menu: "M4 7h16M4 12h16M4 17h16",
  help: "M9 9a3 3 0 1 1 4.6 2.5c-1 .7-1.6 1.3-1.6 2.5M12 17.5v.01M12 2a10 10 0 1 0 .01 0",
  sliders: "M4 8h9m4 0h3M4 16h3m4 0h9M15 5.5v5M9 13.5v5",
  check: "M5 12.5l4.5 4.5L19 7.5",
  dash: "M7 12h10",
  warning: "M12 4L2.5 20h19zM12 10v4.5M12 17.3v.01",
  download: "M12 4v11m-5-4.5l5 5 5-5M5 20h14",
  upload: "M12 15.5v-11M7 9l5-5 5 5M5 20h14",
  phone: "M8 3h8a1 1 0 0 1 1 1v16a1 1 0 0 1-1 1H8a1 1 0 0 1-1-1V4a1 1 0 0 1 1-1zM11 18h2",
  bin: "M4.5 7h15M9.5 7V4.5h5V7M6.5 7l1 13h9l1-13M10 11v5.5M14 11v5.5",
  play: "M8 5v14l11-7z",
  pause: "M8.5 5v14M15.5 5v14",
  list: "M9 7h11M9 12h11M9 17h11M4.5 7v.01M4.5 12v.01M4.5 17v.01",
  trophy:
    "M7 3.5h10V9a5 5 0 0 1-10 0zM7 5.5H3.5c0 3.5 1.5 5 4 5.5M17 5.5h3.5c0 3.5-1.5 5-4 5.5M12 14v3.5M8.5 20.5l1-3h5l1 3z",
  puzzle: "M4 8h4.5a2.5 2.5 0 1 1 3 0H16v4.5a2.5 2.5 0 1 1 0 3V20h-4.5a2.5 2.5 0 1 0-3 0H4z",
  flag: "M6 21V4h12l-3 4.5 3 4.5H6",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

interface IconButtonProps {
  icon: IconName;
  label: string;
  class?: string;
  onClick: (() => void) | null;
  /** This makes the button a switch, which a double tap does not turn off again. */
  pressed?: boolean;
  /** A double tap acts only once. */
  singleTap?: boolean;
}

export function IconButton(props: IconButtonProps) {
  return (
    <button
      type="button"
      class={`icon-button ${props.class ?? ""}`}
      aria-label={props.label}
      title={props.label}
      aria-disabled={!props.onClick}
      aria-pressed={props.pressed}
      data-single-tap={props.singleTap || props.pressed !== undefined ? "" : undefined}
      onClick={() => props.onClick?.()}
    >
      <Icon name={props.icon} />
    </button>
  );
}
