// List -> whether it holds only numbers, of a size that still fits the feed as centimetres
_this isEqualTypeAll 0 && { _this findIf { !(abs _x < 1e7) } < 0 }
