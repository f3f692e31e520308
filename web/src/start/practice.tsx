import { Link } from "../browser/route";
import { t } from "../i18n";
import { Dialog } from "../ui/dialog";
import { Icon, type IconName } from "../ui/icon";

export function Label({ icon, text: [name, about] }: { icon: IconName; text: string[] }) {
  return (
    <>
      <Icon name={icon} />
      <strong>{name}</strong>
      <span class="small">{about}</span>
    </>
  );
}

/** Links to the guided deal and to the coach. */
export function PracticeDialog({ onClose }: { onClose: () => void }) {
  const { more, start } = t.value;
  return (
    <Dialog title={start.practice} onClose={onClose}>
      <div class="more">
        <Link to="/learn">
          <Label icon="learn" text={more.learn} />
        </Link>
        <Link to="/habits">
          <Label icon="target" text={more.habits} />
        </Link>
        <Link to="/analyse">
          <Label icon="bulb" text={more.analyse} />
        </Link>
      </div>
    </Dialog>
  );
}
