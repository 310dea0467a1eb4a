package org.hotwash.harness.enforce.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.hotwash.harness.reforger.Addon;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The interpreter keeps to the language's documented behaviour where that is not Java's. */
class EnforceInterpreterTest {
    private static final String SCRIPT = """
            class Hotwash_Node {
                Hotwash_Node m_Weak;
                ref Hotwash_Node m_Strong;
                int Depth(int extra = 5) { return 1 + extra; }
            }
            class Hotwash_Leaf : Hotwash_Node {
                override int Depth(int extra = 5) { return 10 * super.Depth(extra); }
            }
            class Hotwash_Trial {
                static void Shout(string text) { text += "!"; }
                static string Long() { string s = "x"; while (s.Length() < 10000) s += s; return s; }
                static %s Run() { Hotwash_Node a = new Hotwash_Node(); Hotwash_Node b = new Hotwash_Leaf(); %s }
            }""";

    private EnforceInterpreter machine;

    private Object run(String type, String statements) {
        machine = new EnforceInterpreter(
                Addon.compile(Addon.sourcesAnd("Scripts/Game/Trial.c", SCRIPT.formatted(type, statements))));
        return machine.callStatic("Hotwash_Trial", "Run");
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            an int wraps                | int    | return int.MAX + 1;                                                               | -2147483648
            a float has 24 bits         | int    | float f = 16777216; return f + 1;                                                 | 16777216
            a float is truncated        | int    | return -2.9;                                                                      | -2
            ints divide whole           | int    | return 7 / 2 + -7 % 2;                                                            | 2
            length counts bytes         | int    | string s = "Жук"; return s.Length();                                              | 6
            a cut can break a character | int    | string s = "Жук"; return s.Substring(0, 3).Length();                              | 3
            joining has no cap          | int    | return Long().Length();                                                           | 16384
            Format is capped            | int    | return string.Format("%1", Long()).Length();                                      | 8191
            Substring is capped         | int    | return Long().Substring(0, 9000).Length();                                        | 8191
            Trim is capped              | int    | return Long().Trim().Length();                                                    | 8191
            Replace edits and counts    | string | string s = "a-b-c"; int n = s.Replace("-", "+"); return s + n;                    | a+b+c2
            strings are values          | string | string s = "a"; string t = s; t.Replace("a", "b"); Shout(s); return s + t;        | ab
            Remove moves the last       | int    | array<int> n = {}; for (int i = 0; i < 4; i++) n.Insert(i); n.Remove(1); return n[1];        | 3
            RemoveOrdered shifts        | int    | array<int> n = {}; for (int i = 0; i < 4; i++) n.Insert(i); n.RemoveOrdered(1); return n[1]; | 2
            a weak field turns null     | bool   | a.m_Weak = b; b = null; return a.m_Weak == null;                                  | true
            a ref field holds           | bool   | a.m_Strong = b; b = null; return a.m_Strong == null;                              | false
            a weak element turns null   | bool   | array<Hotwash_Node> n = {}; n.Insert(b); b = null; return n[0] == null;           | true
            a ref element holds         | bool   | array<ref Hotwash_Node> n = {}; n.Insert(b); b = null; return n[0] == null;       | false
            a failed cast is null       | bool   | return !Hotwash_Leaf.Cast(a) && Hotwash_Leaf.Cast(b);                             | true
            calls are virtual           | int    | return b.Depth() + a.Depth(extra: 1);                                             | 62
            """)
    void aScriptGivesWhatTheGameWould(String rule, String type, String statements, String expected) {
        assertThat(run(type, statements)).hasToString(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a.m_Strong = b; b.m_Weak = a;   | 0
            a.m_Strong = b; b.m_Strong = a; | 2
            """)
    void aCycleOfStrongReferencesIsNeverFreed(String statements, int leaked) {
        run("void", statements);
        assertThat(machine.heap().alive()).isEqualTo(leaked);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a.m_Weak.Depth();                                           | null pointer
            Hotwash_Session none; new Hotwash_TrackedEntity().DeclaredId(none);  | null pointer
            array<int> n = {}; int first = n[0];                        | out of bounds
            """)
    void whatTheGameWouldLogFailsWithItsPlace(String statements, String complaint) {
        assertThatThrownBy(() -> run("void", statements))
                .isInstanceOf(ScriptError.class)
                .hasMessageContainingAll("Trial.c:12", complaint);
    }
}
