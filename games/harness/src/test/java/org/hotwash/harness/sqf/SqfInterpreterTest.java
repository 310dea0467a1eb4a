package org.hotwash.harness.sqf;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The interpreter has the language's traps, so that a script which falls into one fails its tests. */
class SqfInterpreterTest {
    private final SqfInterpreter machine = new SqfInterpreter();

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '`', textBlock = """
            12345.678 => 12345.7
            [999999, 1000000, 1234567] => [999999,1e+006,1.23457e+006]
            3.14159265 / 100000 => 3.14159e-005
            16777216 + 1 == 16777216 => true
            toFixed 2; str [1234567, 0.5] => "[1234567.00,0.50]"
            call { toFixed 1 }; str 2 => "2.0"
            [round 2.5, floor -0.5, -7 mod 3] => [3,-1,-1]
            1 + 2 * 3 max 8 => 8
            count [1, 2] - 1 => 1
            [1, 2] select 0 + 1 == 2 => true
            true || false && false => true
            false && { 1 / 0 > 0 } => false
            'Big "Mac" \\' => "Big ""Mac"" \\"
            ["A" == "a", "A" isEqualTo "a", "A" in ["a"]] => [true,false,false]
            [count "Медведь", "Медведь" select [2, 4]] => [14,"ед"]
            "a@@b" splitString "@" => ["a","b"]
            format ["%2 %1", "a", ["b"]] => "[""b""] a"
            [parseNumber "0.3])", parseNumber "x"] => [0.3,0]
            parseSimpleArray "[-1,[true,""a""]]" => [-1,[true,"a"]]
            [nil] isEqualTo [nil] => false
            private _a = [1]; private _b = _a; _b pushBack 2; (_a + []) pushBack 3; _a => [1,2]
            private _a = [1, 2, 3]; _a deleteRange [1, 5]; [_a, _a select 1, _a select [1, 2]] => [[1],any,[]]
            private _a = 1; call { _A = 2; private _a = 3 }; _a => 2
            if (true) then { _inner = 1 }; isNil "_inner" => true
            5 call { call { _this } } => 5
            [1, 2] call { params ["", "_b", "_c"]; [_b, isNil "_c"] } => [2,true]
            call { if (true) then { if (true) exitWith { 1 } }; 2 } => 2
            private _n = 0; { if (_x > 1) exitWith {}; _n = _n + 1 } forEach [1, 2, 1]; _n => 1
            private _a = []; for "_i" from 0 to 4 step 2 do { _a pushBack _i }; _a => [0,2,4]
            private _m = createHashMapFromArray [["a", 1]]; [_m get "A", _m getOrDefault ["a", 2]] => [any,1]
            [1] call { params [["_a", 2, [0]], ["_b", 3]]; [_a, _b] } => [1,3]
            [[] isEqualTypeAll 0, [1, "a"] isEqualTypeParams [0], [1, "a"] isEqualTypeArray [0]] => [false,true,false]
            1 + 1 atan2 1 => 46
            /* one */ "//" // two => "//"
            """)
    void evaluatesAsTheWikiSays(String script, String printed) {
        assertThat(SqfValues.print(machine.execute(script), -1)).isEqualTo(printed);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '`', textBlock = """
            _missing + 1 => Undefined variable
            1 + "a" => Float + String
            [] == [] => No such form
            if (1) then {} => No such form
            [1] select 2 => 1 elements provided, 3 expected
            ["a"] params [["_a", 2, [0]]] => Type String
            1 / 0 => Zero divisor
            [1] select { 1 } => expected Boolean
            count = 1 => Unexpected '='
            private name = 1 => global variable
            [1, 2,] => Unexpected ']'
            unknownCommand 1 => Missing ;
            parseSimpleArray "[call {}]" => Type nil
            """)
    void refusesWhatTheGameRefuses(String script, String reason) {
        assertThatThrownBy(() -> machine.execute(script))
                .isInstanceOf(SqfError.class)
                .hasMessageContaining(reason);
    }

    @Test
    void anErrorNamesEachFileAndLineOnItsWay() {
        machine.setGlobal("divide", machine.compile("divide.sqf", "// Halves\n\n1 / _this"));

        assertThatThrownBy(() -> machine.execute("\n0 call divide"))
                .hasMessage("Zero divisor\n  in divide.sqf, line 3\n  in a script, line 2");
    }

    @Test
    void toFixedLastsOnlyForItsScript() {
        machine.execute("toFixed 3");

        assertThat(machine.execute("str 1")).isEqualTo("1");
    }
}
