import { useState } from "preact/hooks";
import { settings } from "../browser/settings";
import { load, save } from "../browser/storage";
import { t } from "../i18n";
import { api } from "../net/api";
import { NameFields, namesOrDefaults } from "../pad/names";
import { ownName } from "../play/button";
import type { Choices } from "../play/choices";
import { RulesPicker, rulesText } from "../rules/picker";
import type { RulesForm } from "../rules/use-form";
import { keepSeat, updateSeat } from "../saved/tokens";
import { NameField, RadioGroup } from "../ui/fields";
import { useMutation } from "../ui/requests";
import { NewMatchDialog } from "./new-match-dialog";

interface Friend {
  way: "link" | "here";
  /** These are the two who share this device. */
  names?: string[];
}

const KEY = "friend-wishes";

/** Starts a match with a friend: by an invitation, which needs a server, or on this one device. */
export function FriendDialog(props: RulesForm<Choices> & { onClose: () => void }) {
  const { setup, form, update, onClose } = props;
  const words = t.value;
  const { run, busy, error, go } = useMutation();
  const [friend, setFriend] = useState(() => load<Friend>(KEY) ?? { way: "link" as const });
  const change = (changed: Partial<Friend>) => {
    setFriend({ ...friend, ...changed });
    save(KEY, { ...friend, ...changed });
  };
  const { way, names = [settings.value.name, ""] }: Friend = friend;
  const here = STANDALONE || way === "here";

  const start = async () => {
    const [name, guest] = here ? namesOrDefaults(names) : [ownName(), null];
    const seat = await api.newTable({ name, guest, rules: rulesText(form), bot: null });
    keepSeat(seat, true);
    if (!here) updateSeat(seat.table, { invitation: "" });
    go(`/t/${seat.table}`);
  };

  return (
    <NewMatchDialog
      title={words.start.friendTitle}
      action={here ? words.deal : words.invite}
      onSubmit={() => run(start)}
      {...{ busy, error, onClose }}
    >
      <div class="ways">
        {!STANDALONE && (
          <RadioGroup
            label={words.start.where}
            hideLabel
            value={way}
            options={(["link", "here"] as const).map((each) => [each, words.start.ways[each]])}
            onChange={(way) => change({ way })}
          />
        )}
        <p class="small about">{words.start.aboutWays[here ? "here" : "link"]}</p>
      </div>
      {here ? (
        <NameFields names={names} onChange={(names) => change({ names })} />
      ) : (
        <NameField placeholder={words.defaultName} />
      )}
      <RulesPicker setup={setup} choice={form} onChange={update} />
      {STANDALONE && <p class="small">{words.standalone.noFriend}</p>}
    </NewMatchDialog>
  );
}
