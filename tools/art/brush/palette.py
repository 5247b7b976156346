"""The colours that the pictures share."""

SUMI, NIGHT, SLATE, ASH, MIST = "#0c0b0e", "#101217", "#2b3038", "#6f6c68", "#8d979b"
WASHI, GOFUN, BONE, PALLOR, RUST, IRON = "#b9ad94", "#ece5d3", "#ddd2b4", "#d5dbd6", "#5a3a22", "#1b1b21"
SHU, LACQUER, BLOOD, GOLD, EMBER, ONIBI = "#bf3a26", "#8e2418", "#6e1512", "#c39a48", "#f2a544", "#7cc4cf"
WHITE, BLACK = "#ffffff", "#000000"
ELEMENT_COLOURS = {"fire": "#8a2a18", "water": "#27506b", "earth": "#6e5022", "wind": "#3b6450", "neutral": "#5a5560"}
