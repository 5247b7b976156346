"""Every accepted spelling of a word, and the one that the readers know it by."""

import functools
import re
import unicodedata

SKILL_NAMES = {
    "感応": "resonance",
    "応援": "support",
    "貫通": "penetration",
    "強打": "power_strike",
    "先制": "first_strike",
    "後手": "last_strike",
    "再生": "regeneration",
    "不屈": "unyielding",
    "2回攻撃": "double_attack",
    "即死": "instant_death",
    "無効化": "nullify",
    "巻物攻撃": "scroll_attack",
    "巻物強打": "scroll_power_strike",
    "援護": "assist",
    "反射": "reflect_damage",
    "反射無効": "nullify_reflect",
    "アイテム破壊": "destroy_item",
    "アイテム盗み": "steal_item",
    "アイテム破壊・盗み無効": "nullify_item_manipulation",
    "防魔": "spell_ward",
    "スペル反射": "spell_reflect",
    "復活": "revive",
    "変身": "transform",
    "合成": "synthesis",
    "防御型": "defensive",
}
_SYNONYMS = SKILL_NAMES | {
    # item and attack types
    "armour": "armor",
    "武器": "weapon",
    "防具": "armor",
    "アクセサリ": "accessory",
    "巻物": "scroll",
    "道具": "tool",
    "援護クリーチャー": "assist",
    "通常攻撃": "normal",
    # elements
    "火": "fire",
    "水": "water",
    "地": "earth",
    "土": "earth",
    "風": "wind",
    "無": "neutral",
    "全": "all",
    # keys and other values
    "st": "ap",
    "st_per_adjacent_land": "ap_per_adjacent_land",
    "buff_st": "buff_ap",
    "debuff_st": "debuff_ap",
    "elements": "element",
    "condition": "conditions",
    "effect_parsed": "ability_parsed",
}
_INVISIBLE = dict.fromkeys(map(ord, "\u200b\u2060\ufeff\u00ad"))


def narrowed(text: str) -> str:
    """Without full-width forms, outer spaces, or the invisible marks that come with pasted text."""
    return text.strip() if text.isascii() else unicodedata.normalize("NFKC", text).translate(_INVISIBLE).strip()


@functools.lru_cache(maxsize=4096)
def canonical(word: str) -> str:
    """Letter case, width and stray spaces are no part of a word, and a space within one is an underscore."""
    plain = narrowed(word).casefold()
    joined = re.sub(r"\s+", "_" if plain.isascii() else "", plain)
    return _SYNONYMS.get(joined, joined)


def spellings_of(word: str) -> list[str]:
    return [str(word), *(spelling for spelling, meant in _SYNONYMS.items() if meant == word)]
