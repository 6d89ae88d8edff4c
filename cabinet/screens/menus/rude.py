"""Initials that a family's cabinet should not show. English only, and model-labelled."""

# fmt: off
_RUDE = frozenset((
    "ANL", "ANS", "ARS", "ASS", "AZZ", "BCH", "BJ", "CLT", "CNT", "COC", "COK", "COQ", "COX", "CUM",
    "DCK", "DIC", "DIK", "DIQ", "DIX", "DYK", "FAG", "FAP", "FCK", "FGT", "FKU", "FU", "FUC", "FUK",
    "FUQ", "FUX", "FVK", "GAY", "GFY", "HOE", "JAP", "JEW", "JIZ", "KKK", "KNT", "KOC", "KOK",
    "KUM", "KYS", "NGR", "NIG", "NZI", "PIS", "PNS", "POO", "PUS", "SEX", "SHT", "SLT", "SOB",
    "SUK", "TIT", "TWT", "VAG", "WNK", "WOG", "WOP", "WTF", "XXX",
))
# fmt: on


def is_rude(initials: str) -> bool:
    return initials in _RUDE
