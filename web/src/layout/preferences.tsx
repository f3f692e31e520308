import { setSettings, settings } from "../browser/settings";
import { language, languageNames, t } from "../i18n";
import { RadioGroup, Toggle } from "../ui/fields";

const PACES = ["slow", "normal", "fast", "instant"] as const;

export function Preferences() {
  const words = t.value;
  const { theme, fourColours, sound, pace, warnings } = settings.value;
  return (
    <div class="stack">
      <RadioGroup
        label={words.language}
        value={language.value}
        options={languageNames}
        onChange={(language) => setSettings({ language })}
      />
      <RadioGroup
        label={words.theme}
        value={theme}
        options={(["auto", "light", "dark"] as const).map((each) => [each, words.themes[each]])}
        onChange={(theme) => setSettings({ theme })}
      />
      <Toggle
        label={words.fourColours}
        value={fourColours}
        onChange={(fourColours) => setSettings({ fourColours })}
      />
      <Toggle label={words.sound} value={sound} onChange={(sound) => setSettings({ sound })} />
      <RadioGroup
        label={words.pace}
        value={pace}
        options={PACES.map((each) => [each, words.paces[each]])}
        onChange={(pace) => setSettings({ pace })}
      />
      <Toggle
        label={words.warnOfBlunders}
        value={warnings}
        onChange={(warnings) => setSettings({ warnings })}
      />
    </div>
  );
}
