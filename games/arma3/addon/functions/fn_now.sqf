// -> milliseconds since frame 0
if (hotwash_origin < 0) exitWith { 0 };
round ((time - hotwash_origin) * 1000)
