package org.hotwash.harness.enforce;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import org.hotwash.harness.enforce.ClassDecl.Member;
import org.jspecify.annotations.Nullable;

/** The game's classes with an addon's laid over them: what derives from what, and what converts to what. */
public final class Types {
    /** One class in a type's ancestry, with what its template parameters stand for. */
    public record Layer(ClassDecl declared, Map<String, Type> bindings) {}

    /** A member as a particular type inherits it. */
    record Found<M extends Member>(M member, Map<String, Type> bindings) {}

    private static final Set<String> VALUE_TYPES = Set.of("int", "float", "bool", "string", "vector", "typename");

    final Declarations engine;
    final Map<String, ClassDecl> addon = new LinkedHashMap<>();

    /** The declarations that were consulted, from which the short list is written. */
    final Set<Object> used = Collections.newSetFromMap(new IdentityHashMap<>());

    final Set<String> usedTypedefs = new TreeSet<>();

    Types(Declarations engine) {
        this.engine = engine;
    }

    public boolean isAddons(String name) {
        return addon.containsKey(name) && !addon.get(name).is("modded");
    }

    boolean exists(String name) {
        return addon.containsKey(name) || engine.classes.containsKey(name) || engine.typedefs.containsKey(name);
    }

    /** With any typedef replaced by what it stands for. */
    Type expand(Type type) {
        Type meant = engine.classes.containsKey(type.name()) ? null : engine.typedefs.get(type.name());
        if (meant == null) {
            return type;
        }
        usedTypedefs.add(type.name());
        return expand(meant.with(type.strong(), type.fixedArray()));
    }

    /** The type's own class first. A modded class lies over the game's class of the same name. */
    public List<Layer> ancestry(Type type) {
        List<Layer> layers = new ArrayList<>();
        Set<String> seen = new HashSet<>();
        for (Type next = expand(type); next != null; ) {
            ClassDecl own = addon.get(next.name());
            if (own != null && own.is("modded")) {
                layers.add(new Layer(own, Map.of()));
                own = null;
            }
            ClassDecl declared = own != null ? own : engine.classes.get(next.name());
            if (declared == null || !seen.add(declared.name())) {
                break;
            }
            used.add(declared);
            Map<String, Type> bindings = new HashMap<>();
            for (int i = 0;
                    i < Math.min(declared.template().size(), next.arguments().size());
                    i++) {
                bindings.put(declared.template().get(i), next.arguments().get(i));
            }
            layers.add(new Layer(declared, bindings));
            next = declared.base() != null ? expand(declared.base().bound(bindings)) : implicitBase(declared);
        }
        return layers;
    }

    private static @Nullable Type implicitBase(ClassDecl declared) {
        if (declared.is("enum")) {
            return Type.INT;
        }
        return VALUE_TYPES.contains(declared.name()) ? null : Type.named("Class");
    }

    /** Nearest first. */
    <M extends Member> List<Found<M>> members(List<Layer> layers, Function<ClassDecl, List<M>> kind, String name) {
        List<Found<M>> found = new ArrayList<>();
        for (Layer layer : layers) {
            for (M member : kind.apply(layer.declared())) {
                if (member.name().equals(name)) {
                    found.add(new Found<>(member, layer.bindings()));
                }
            }
        }
        return found;
    }

    public boolean derives(Type type, String ancestor) {
        return !type.fixedArray()
                && ancestry(type).stream()
                        .anyMatch(layer -> layer.declared().name().equals(ancestor));
    }

    /** Enums count. */
    public boolean isWhole(Type type) {
        return derives(type, "int");
    }

    public boolean isNumber(Type type) {
        return isWhole(type) || type.is(Type.FLOAT);
    }

    public boolean isText(Type type) {
        return derives(type, "string");
    }

    public boolean isObject(Type type) {
        return derives(type, "Class");
    }

    /** Stricter than the game, which also turns strings and objects into ints without a word. */
    boolean converts(Type from, Type wanted) {
        Type to = expand(wanted);
        if (from.is(Type.VOID)) {
            return false;
        } else if (to.is(Type.VOID) || expand(from).is(to)) {
            return true;
        } else if (from.is(Type.NULL)) {
            return isObject(to) || to.is(Type.FUNC);
        } else if (from.is(Type.EMPTY_LIST)) {
            return to.name().equals("array");
        } else if (to.is(Type.INT) || to.is(Type.FLOAT)) {
            return isNumber(from);
        } else if (isText(to)) {
            return isText(from);
        }
        return to.arguments().isEmpty() && !to.fixedArray() && derives(from, to.name());
    }
}
