// Metres -> whole centimetres, of each in a list
_this apply { round (_x * 100) }
