import { t } from "../i18n";
import type { Grade } from "../net/wire";

interface ChartProps {
  leads: number[];
  marks: { frame: number; grade: Grade; own: boolean }[];
  /** This is −1 before any move is chosen. */
  at: number;
  label: string;
  onSeek: (frame: number) => void;
}

/** Plots the expected lead at each move, and serves as the replay's slider. */
export function LeadChart({ leads, marks, at, label, onSeek }: ChartProps) {
  const last = Math.max(1, leads.length - 1);
  const range = Math.ceil(Math.max(20, ...leads.map(Math.abs)) / 10) * 10;
  const x = (frame: number) => (100 * frame) / last;
  const y = (frame: number) => 50 - (50 * (leads[frame] ?? 0)) / range;
  const line = leads.map((_, frame) => `${x(frame)},${y(frame)}`).join(" ");
  const position = (frame: number) => ({ left: `${x(frame)}%`, top: `${y(frame)}%` });
  return (
    <div class="chart">
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <polygon points={`0,50 ${line} 100,50`} />
        <path d="M0 50H100" />
        {at >= 0 && <path class="now" d={`M${x(at)} 0V100`} />}
        <polyline points={line} />
      </svg>
      <span class="small scale" aria-hidden="true">
        <span>+{range}</span>
        <span>−{range}</span>
      </span>
      {marks.map(({ frame, grade, own }) => (
        <span
          key={frame}
          class={`mark ${grade} ${own ? "own" : ""}`}
          style={position(frame)}
          aria-hidden="true"
        />
      ))}
      <input
        type="range"
        max={leads.length - 1}
        value={at}
        aria-label={t.value.coach.where(null, Math.max(at, 0) + 1)}
        aria-valuetext={label}
        onInput={({ currentTarget }) => onSeek(currentTarget.valueAsNumber)}
      />
    </div>
  );
}
