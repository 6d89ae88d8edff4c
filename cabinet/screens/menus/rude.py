"""Names that a family's cabinet should not show. English only, and model-labelled."""

# fmt: off
_RUDE = frozenset((
    "ANL", "ANS", "ARS", "ASS", "AZZ", "BCH", "BJ", "CLT", "CNT", "COC", "COK", "COQ", "COX", "CUM",
    "DCK", "DIC", "DIK", "DIQ", "DIX", "DYK", "FAG", "FAP", "FCK", "FGT", "FKU", "FU", "FUC", "FUK",
    "FUQ", "FUX", "FVK", "GAY", "GFY", "HOE", "JAP", "JEW", "JIZ", "KKK", "KNT", "KOC", "KOK",
    "KUM", "KYS", "NGR", "NIG", "NZI", "PIS", "PNS", "POO", "PUS", "SEX", "SHT", "SLT", "SOB",
    "SUK", "TIT", "TWT", "VAG", "WNK", "WOG", "WOP", "WTF", "XXX",
    "ANAL", "ANUS", "ARSE", "BOOB", "BOOBS", "CHINK", "CLIT", "COCK", "COCKS", "COON", "CRAP",
    "DICK", "DICKS", "DYKE", "FAGS", "GOOK", "HOMO", "KIKE", "NAZI", "NAZIS", "PAKI", "PISS",
    "POOP", "PRICK", "RAPE", "RAPIST", "SEXY", "SHIT", "SHITE", "SHITS", "SPIC", "TITS", "WANK",
))
# Refused anywhere in a name. Shorter words would catch CASSIE, HANCOCK and YOSHITO.
_RUDE_PARTS = (
    "ARSEHOL", "ASSHOL", "BASTARD", "BITCH", "BOLLOCK", "BULLSHIT", "CUNT", "DICKHEAD", "DILDO",
    "FAGGOT", "FUCK", "HITLER", "JIZZ", "KKK", "NIGGA", "NIGGER", "PENIS", "PORNO", "PUSSY",
    "RETARD", "SHITHEAD", "SHITTY", "SLUT", "TRANNY", "TWAT", "VAGINA", "WANKER", "WHORE",
)
# fmt: on


def is_rude(name: str) -> bool:
    return name in _RUDE or any(part in name for part in _RUDE_PARTS)
