"""The thirteen backs. Profiles keep their numbers, so the order must never change."""
from art.shop.backs import everyday, folk, imported, treasures

PAINTERS = (
    everyday.satin, everyday.sailor, everyday.carpet, folk.gzhel, folk.khokhloma,
    imported.disco, imported.leopard, everyday.cosmos, imported.banknote,
    treasures.malachite, treasures.stained_glass, folk.firebird, treasures.imperial,
)
