package org.hotwash.harness.enforce.run;

import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import org.hotwash.harness.enforce.ClassDecl.Field;
import org.hotwash.harness.enforce.ClassDecl.Method;
import org.hotwash.harness.enforce.Program;
import org.hotwash.harness.enforce.Type;
import org.hotwash.harness.enforce.Types;
import org.hotwash.harness.enforce.Types.Layer;

/**
 * One run of a program: its objects, its static fields, and the engine's methods as a stand-in supplies them.
 *
 * <p>A script's method is turned into closures when it is first called. Not thread-safe.
 */
public final class EnforceInterpreter {
    /** The work that the scripts have caused. Library calls are those on strings, numbers and containers. */
    public record Work(long engineCalls, long libraryCalls, long statements) {
        public Work since(Work earlier) {
            return new Work(
                    engineCalls - earlier.engineCalls,
                    libraryCalls - earlier.libraryCalls,
                    statements - earlier.statements);
        }
    }

    /** Hears of each call into the engine, as {@code Class.Method}, before it is made. It may throw. */
    public Consumer<String> beforeEngineCall = name -> {};

    /** Hears of an exception once it has unwound everything up to the engine, which is the worst that one can do. */
    public Consumer<ScriptError> onException = error -> {
        throw error;
    };

    final Program program;
    final Types types;
    long statements;

    private final Heap heap = new Heap();
    private final Instance statics = new Instance("static fields");
    private final Map<String, Function<Arguments, Object>> natives = new HashMap<>();
    private final Set<String> library;
    private final IdentityHashMap<Method, Function<Arguments, Object>> compiled = new IdentityHashMap<>();
    private final IdentityHashMap<Field, Expressions.Value> initialisers = new IdentityHashMap<>();
    private final Map<String, List<Layer>> ancestries = new HashMap<>();
    private long engineCalls;
    private long libraryCalls;
    private int depth;

    public EnforceInterpreter(Program program) {
        this.program = program;
        types = program.types();
        StandardLibrary.install(this);
        library = new HashSet<>(natives.keySet());
    }

    /** Supplies {@code Class.Method} or {@code .Function}. For {@code Class.Class}, the answer is the new object. */
    public void answers(String method, Function<Arguments, Object> answer) {
        natives.put(method, answer);
    }

    public void does(String method, Consumer<Arguments> action) {
        answers(method, Arguments.returningNothing(action));
    }

    public Heap heap() {
        return heap;
    }

    public Work work() {
        return new Work(engineCalls, libraryCalls, statements);
    }

    /** Calls a method as the engine does: the addon's if it has one, or else the game's. The object may be gone. */
    public Object call(Instance target, String method, Object... arguments) {
        return target.isDeleted() ? null : enter(target.className, method, new Arguments(target, arguments));
    }

    public Object call(Callback callback, Object... arguments) {
        Function<Arguments, Object> direct = natives.get(callback.target().className + "." + callback.method());
        return direct != null
                ? direct.apply(new Arguments(callback.target(), arguments))
                : call(callback.target(), callback.method(), arguments);
    }

    public Object callStatic(String className, String method, Object... arguments) {
        if (scripted(ancestry(className), method) == null) {
            throw new IllegalArgumentException(className + " has no method " + method);
        }
        return enter(className, method, new Arguments(null, arguments));
    }

    private Object enter(String className, String name, Arguments arguments) {
        Method method = scripted(ancestry(className), name);
        Function<Arguments, Object> routine = method == null ? call -> gamesOwn(name, call) : body(method);
        int mark = heap.mark();
        depth++;
        try {
            return routine.apply(arguments);
        } catch (ScriptError error) {
            if (depth > 1) {
                throw error;
            }
            onException.accept(error);
            return null;
        } finally {
            depth--;
            heap.sweep(mark);
        }
    }

    /** The game's own handling of an event, where the stand-in has any. */
    static Object gamesOwn(String method, Arguments call) {
        Function<Arguments, Object> handler = ((Instance) call.self).natives.get(method);
        return handler == null ? null : handler.apply(call);
    }

    /** An object of a script's class that the engine holds. */
    public Instance create(String className) {
        Instance created = construct(Type.named(className), new Object[0]);
        heap.retain(created);
        return created;
    }

    public boolean isA(Instance instance, String className) {
        for (Layer layer : ancestry(instance.className)) {
            if (layer.declared().name().equals(className)) {
                return true;
            }
        }
        return false;
    }

    List<Layer> ancestry(String className) {
        return ancestries.computeIfAbsent(className, name -> types.ancestry(Type.named(name)));
    }

    /** The nearest method of this name that a script defines, or null. */
    static Method scripted(List<Layer> layers, String name) {
        for (Layer layer : layers) {
            for (Method method : layer.declared().methods()) {
                if (method.source() != null && method.name().equals(name)) {
                    return method;
                }
            }
        }
        return null;
    }

    Function<Arguments, Object> body(Method method) {
        return compiled.computeIfAbsent(method, absent -> new Statements(this, method).compile());
    }

    Function<Arguments, Object> engineMethod(Method method) {
        String name = method.owner() + "." + method.name();
        boolean inLibrary = library.contains(name);
        Function<Arguments, Object> shared = natives.get(name);
        return call -> {
            libraryCalls += inLibrary ? 1 : 0;
            if (!inLibrary) {
                engineCalls++;
                beforeEngineCall.accept(name);
            }
            Function<Arguments, Object> answer = shared == null && call.self instanceof Instance instance
                    ? instance.natives.get(method.name())
                    : shared;
            if (answer == null) {
                throw new IllegalStateException("the stand-in engine has no " + name + " here");
            }
            return EnforceValues.live(answer.apply(call));
        };
    }

    Instance construct(Type type, Object[] arguments) {
        String name = type.name();
        if (name.equals("array") || name.equals("set")) {
            return heap.adopt(new ScriptArray(name, type.arguments().get(0).strong()));
        } else if (name.equals("map")) {
            Type values = type.arguments().get(1);
            return heap.adopt(new ScriptMap(values.strong(), EnforceValues.initial(types, values)));
        } else if (!types.isAddons(name)) {
            engineCalls++;
            Function<Arguments, Object> factory = natives.getOrDefault(name + "." + name, call -> new Instance(name));
            return heap.adopt((Instance) factory.apply(new Arguments(null, arguments)));
        }
        Instance created = heap.adopt(new Instance(name));
        List<Layer> layers = ancestry(name);
        for (int i = layers.size() - 1; i >= 0; i--) {
            for (Field field : layers.get(i).declared().fields()) {
                if (!field.is("static")) {
                    initialise(created, field);
                }
            }
            Method constructor =
                    scripted(layers.subList(i, i + 1), layers.get(i).declared().name());
            if (constructor != null) {
                Object unused = body(constructor).apply(new Arguments(created, arguments));
            }
        }
        return created;
    }

    /** The holder of every static field, with this one initialised. */
    Instance staticsWith(Field field) {
        if (!statics.fields.containsKey(keyOf(field))) {
            initialise(statics, field);
        }
        return statics;
    }

    static String keyOf(Field field) {
        return field.is("static") ? field.owner() + "." + field.name() : field.name();
    }

    private void initialise(Instance holder, Field field) {
        if (field.source() == null || field.source().expr() == null) {
            return;
        }
        if (!initialisers.containsKey(field)) {
            initialisers.put(field, new Expressions(this).compile(field.source().expr(), field.type()));
        }
        store(holder, keyOf(field), field.type(), initialisers.get(field).in(new CallFrame(holder, 0)));
    }

    void store(Instance holder, String key, Type type, Object value) {
        holder.fields.put(key, value);
        if (type.strong()) {
            heap.exchange(holder.strongFields.put(key, value), value);
        }
    }
}
