// [part, function, items, how many make one chore]. Has the function called on each item, over the next frames.
params ["_part", "_function", "_items", "_size"];
for "_first" from 0 to count _items - 1 step _size do {
    hotwash_chores pushBack [_part, {
        params ["_function", "_items"];
        { _x call _function } forEach _items;
    }, [_function, _items select [_first, _size]]];
};
