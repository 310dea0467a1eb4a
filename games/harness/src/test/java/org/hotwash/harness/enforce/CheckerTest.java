package org.hotwash.harness.enforce;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import org.hotwash.harness.reforger.Addon;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Plants what keeps OCAP Reforger's addon from compiling, and the language's traps, and sees each caught. */
class CheckerTest {
    private static final String PLANTED = "Scripts/Game/Planted.c";
    private static final Declarations SHORT_LIST = Addon.shortList();

    /** Each with the complaint that the short list gives, and the one that all of the game's declarations give. */
    private static final String OCAP_FAULTS = """
            void F(string s) { s = s.Replace("a", "b"); }                                                   | edits the string in place   | edits the string in place
            void F(CompartmentAccessComponent a) { a.GetVehicle(); }                                        | has no member GetVehicle    | has no member GetVehicle
            void F(SCR_CharacterIdentityComponent i) { i.GetCharacterName(); }                              | no member GetCharacterName  | no member GetCharacterName
            void F(IEntity e) { e.FindComponent(AircraftControllerComponent); }                             | unknown name Aircraft       | unknown name Aircraft
            void F(IEntity e) { e.FindComponent(BoatControllerComponent); }                                 | unknown name Boat           | unknown name Boat
            string F() { return GetGame().GetMissionHeader().m_sName; }                                     | has no member m_sName       | has no member m_sName
            string F() { return GetGame().GetMissionHeader().m_sAuthor; }                                   | has no member m_sAuthor     | has no member m_sAuthor
            void F(SCR_BaseGameMode m) { m.GetOnPlayerKilled().Insert(H); } void H(int i, IEntity v, IEntity k, Instigator by) {} | no member GetOnPlayerKilled | H does not fit
            void F(SCR_BaseGameMode m) { m.GetOnControllableDestroyed().Insert(H); } void H(IEntity v, IEntity k, Instigator by) {} | H does not fit | H does not fit
            } class Hotwash_Reply : RestCallback { override void OnSuccess(string data, int dataSize) {}    | OnSuccess overrides nothing | OnSuccess is obsolete
            } class Hotwash_Reply : RestCallback { override void OnError(int errorCode) {}                  | OnError overrides nothing   | OnError is obsolete
            } class Hotwash_Reply : RestCallback { override void OnTimeout() {}                             | OnTimeout overrides nothing | OnTimeout is obsolete
            ref RestContext m_Context;                                                                      | it takes no ref             | it takes no ref
            void F() { new SCR_JsonLoadContext(); }                                                         | unknown type                | is obsolete
            """;

    private static List<String> faultsIn(String members, Declarations game) {
        return Program.check(Addon.sourcesAnd(PLANTED, "class Hotwash_Planted { " + members + " }"), game)
                .faults();
    }

    private static void assertCaught(List<String> faults, String complaint) {
        assertThat(faults).allMatch(fault -> fault.startsWith(PLANTED + ":1: "));
        assertThat(faults).first().asString().contains(complaint);
    }

    @Test
    void theAddonAndASoundClassBesideItHaveNoFaults() {
        assertThat(faultsIn("int F(string s) { return s.Replace(\"a\", \"b\"); }", SHORT_LIST))
                .isEmpty();
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = OCAP_FAULTS)
    void ocapReforgersFaultsAreCaughtByTheShortList(String members, String complaint, String unused) {
        assertCaught(faultsIn(members, SHORT_LIST), complaint);
    }

    @Tag("slow")
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = OCAP_FAULTS)
    void ocapReforgersFaultsAreCaughtByTheFullIndex(String members, String unused, String complaint)
            throws IOException {
        assertCaught(faultsIn(members, FullIndex.orSkip()), complaint);
    }

    @Test
    void aProjectFileInJsonIsRefused() {
        assertThat(Addon.isProjectFile(Addon.read(Addon.FOLDER.resolve("addon.gproj"))))
                .isTrue();
        assertThat(Addon.isProjectFile("{\"GUID\": \"0123456789ABCDEF\", \"ID\": \"Hotwash\"}"))
                .isFalse();
    }

    @Test
    void aComponentAloneWouldNeverRun() {
        List<Source> component = Addon.sources().stream()
                .filter(source -> source.path().endsWith("OCAP_GameModeComponent.c"))
                .toList();

        assertThat(Program.check(component, SHORT_LIST).faults())
                .singleElement()
                .asString()
                .contains("nothing mods");
    }

    @Test
    void aFileOutsideTheGameModuleWouldNeverCompile() {
        assertThat(Program.check(Addon.sourcesAnd("Scripts/Stray.c", "class Hotwash_Stray {}"), SHORT_LIST)
                        .faults())
                .containsExactly("Scripts/Stray.c:1: the game compiles only Scripts/Game/");
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            int n = flag ? 1 : 2;                                       | has no '?'
            do { flag = false; } while (flag);                          | has no 'do'
            try { flag = false; } catch (Class e) {}                    | has no 'try'
            throw text;                                                 | has no 'throw'
            goto end;                                                   | has no 'goto'
            GetGame().GetCallqueue().CallLater(() => F());              | no lambdas
            long n;                                                     | has no 'long'
            double n;                                                   | has no 'double'
            char c;                                                     | has no 'char'
            int epochMs = 1772906400000;                                | only 32 bits
            float rest = real % 360;                                    | % does not apply
            map<float, int> byHeight;                                   | float cannot be a map's key
            text = null;                                                | expected string, found null
            text = text.ToLower();                                      | edits the string in place
            text = "x" + text.Replace("a", "b");                        | edits the string in place
            text.IndexOfFrom("a", 3);                                   | expected int for start
            text = "\\u0416";                                           | the only escapes
            text = "x" + real;                                          | send a scaled int
            text = string.Format("%1", real);                           | send a scaled int
            text = "x" + flag;                                          | no dependable text form
            text = string.Format("%1 %2", text);                        | placeholder with no argument
            int n = text;                                               | expected int, found string
            int n = entity;                                             | expected int, found IEntity
            text = text + "b" + "c" + "d" + "e" + "f" + "g" + "h" + "i"; | formula too complex
            array<Hotwash_Json> all = {}; all.Insert(new Hotwash_Json()); | would vanish at once
            array<ref IEntity> all;                                     | it takes no ref
            if (flag) { string text; }                                  | text is already declared
            int y, m, d; System.GetYearMonthDayUTC(out y, m, d);        | syntax error
            System.GetYearMonthDayUTC(1, 2, 3);                         | is not a variable
            Hotwash_Vehicle.Of(null);                                   | must not be null
            int set;                                                    | set cannot name a variable
            int out;                                                    | syntax error
            int vanilla;                                                | vanilla cannot name a variable
            int Faction;                                                | Faction cannot name a variable
            Vehicle car = entity;                                       | expected Vehicle, found IEntity
            Vehicle car = (Vehicle) entity;                             | use Type.Cast()
            array<int> queue = {}; queue.Remove(0);                     | needs RemoveOrdered
            flag = true                                                 | syntax error
            entity.GetOrigin(1);                                        | too many arguments
            entity.FindComponent();                                     | needs its argument
            text = entity.GetOrigin();                                  | expected string, found vector
            IEntity.GetOrigin();                                        | is not static
            Hotwash_Loader.Addon().UseRequest();                        | is protected
            new RestCallback().SetOnError(F);                           | F does not fit
            """)
    void aTrapInAMethodIsCaught(String statements, String complaint) {
        String method = "void F(bool flag, float real, string text, IEntity entity) { " + statements + " }";
        assertCaught(faultsIn(method, SHORT_LIST), complaint);
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            interface Hotwash_I {}                                                                       | has no 'interface'
            class Hotwash_A { public int m_iCount; }                                                     | has no 'public'
            class Hotwash_A { array<int> m_aAll = {}; }                                                  | would vanish at once
            class Hotwash_A { Hotwash_Json m_Json; void F() { m_Json = new Hotwash_Json(); } }           | would vanish at once
            class Hotwash_A { ref IEntity m_Entity; }                                                    | it takes no ref
            class Hotwash_A { ref DamageManagerComponent m_Damage; }                                     | it takes no ref
            class Hotwash_A : Hotwash_TrackedEntity { int m_iId; }                                             | already a field
            class Hotwash_A : Hotwash_TrackedEntity { void Restart() {} }                                      | without override
            class Hotwash_A : Hotwash_TrackedEntity { override void Restart(int n) {} }                        | overrides nothing
            class Hotwash_A : Hotwash_TrackedEntity { override int IsPresent() { return 1; } }                 | must return bool
            class Hotwash_A : Hotwash_TrackedEntity { override void Sample(notnull Hotwash_Session s) {} }     | keep the parameter names
            class Hotwash_A { int F(bool flag) { if (flag) return 1; } }                                 | without returning
            class Hotwash_A : SCR_BaseGameModeComponent {}                                               | needs its companion
            class Recorder {}                                                                            | needs the addon's prefix
            class Faction {}                                                                             | already declared
            modded class BaseChatEntity {}                                                               | cannot be modded
            modded class SCR_AIGroup { int m_iCount; }                                                   | needs the addon's name
            modded class SCR_AIGroup { override string GetCustomName() { return ""; } }                  | must call super
            """)
    void aTrapInADeclarationIsCaught(String declaration, String complaint) {
        assertCaught(
                Program.check(Addon.sourcesAnd(PLANTED, declaration), SHORT_LIST)
                        .faults(),
                complaint);
    }
}
