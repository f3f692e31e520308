import { Icon, type IconName } from "../../ui/icon";

/** A button with an icon, which opens a dialog. */
export const Tool = (props: { icon: IconName; label: string; onClick: () => void }) => (
  <button type="button" class="button" aria-haspopup="dialog" onClick={props.onClick}>
    <Icon name={props.icon} />
    {props.label}
  </button>
);
