/** A club's words come with its screens, and not with the first page. */

import { computed } from "@preact/signals";
import { club as en } from "../locales/en/club";
import { club as hu } from "../locales/hu/club";
import { language } from ".";

export const clubWords = computed(() => ({ en, hu })[language.value]);
