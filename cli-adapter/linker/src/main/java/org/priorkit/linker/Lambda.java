package org.priorkit.linker;

import java.util.Arrays;
import java.util.stream.Stream;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.commons.Method;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * The class that {@link java.lang.invoke.LambdaMetafactory} specifies for one lambda. It holds the
 * captured values, and calls a bridge in the host class, which has the right to call the target.
 */
final class Lambda {
  private static final Type OBJECT = Type.getType(Object.class);

  private final ClassNode host;
  private final InvokeDynamicInsnNode site;
  private final Type self;
  private final Type[] captured;

  /** The interface's method, erased. */
  private final Method method;

  private final Method bridge;

  /** The lambda that has this number in its host. */
  Lambda(ClassNode host, InvokeDynamicInsnNode site, int number) {
    this.host = host;
    this.site = site;
    self = Type.getObjectType(host.name + "$$" + number);
    captured = Type.getArgumentTypes(site.desc);
    method = new Method(site.name, ((Type) site.bsmArgs[0]).getDescriptor());
    bridge =
        new Method(
            "lambda$$" + number,
            method.getReturnType(),
            joined(captured, method.getArgumentTypes()));
  }

  /** Whether a site makes a lambda with one interface, and no serial form. */
  static boolean isPlain(InvokeDynamicInsnNode site) {
    return site.bsm.getOwner().equals("java/lang/invoke/LambdaMetafactory")
        && site.bsm.getName().equals("metafactory");
  }

  /** The instruction that takes the site's place. */
  MethodInsnNode creation() {
    return new MethodInsnNode(Opcodes.INVOKESTATIC, self.getInternalName(), "create", site.desc);
  }

  /** Adds the bridge to the host, and returns the class. */
  ClassNode define() {
    var type = new ClassNode();
    String[] interfaces = {Type.getReturnType(site.desc).getInternalName()};
    int access = Opcodes.ACC_FINAL | Opcodes.ACC_SYNTHETIC;
    type.visit(
        host.version, access, self.getInternalName(), null, OBJECT.getInternalName(), interfaces);

    var constructor = new Method("<init>", Type.VOID_TYPE, captured);
    var code = new GeneratorAdapter(Opcodes.ACC_PRIVATE, constructor, null, null, type);
    code.loadThis();
    code.invokeConstructor(OBJECT, Method.getMethod("void <init>()"));
    for (int i = 0; i < captured.length; i++) {
      type.visitField(
          Opcodes.ACC_PRIVATE | access, "value" + i, captured[i].getDescriptor(), null, null);
      code.loadThis();
      code.loadArg(i);
      code.putField(self, "value" + i, captured[i]);
    }
    code.returnValue();

    code =
        new GeneratorAdapter(Opcodes.ACC_STATIC, new Method("create", site.desc), null, null, type);
    code.newInstance(self);
    code.dup();
    code.loadArgs();
    code.invokeConstructor(self, constructor);
    code.returnValue();

    code = new GeneratorAdapter(Opcodes.ACC_PUBLIC, method, null, null, type);
    for (int i = 0; i < captured.length; i++) {
      code.loadThis();
      code.getField(self, "value" + i, captured[i]);
    }
    code.loadArgs();
    code.visitMethodInsn(
        Opcodes.INVOKESTATIC, host.name, bridge.getName(), bridge.getDescriptor(), isInInterface());
    code.returnValue();

    defineBridge();
    return type;
  }

  private void defineBridge() {
    int access =
        Opcodes.ACC_STATIC | Opcodes.ACC_SYNTHETIC | (isInInterface() ? Opcodes.ACC_PUBLIC : 0);
    var code = new GeneratorAdapter(access, bridge, null, null, host);
    var target = (Handle) site.bsmArgs[1];
    Type[] owner = {Type.getObjectType(target.getOwner())};
    Type[] wanted = Type.getArgumentTypes(target.getDesc());
    Type result = Type.getReturnType(target.getDesc());
    if (target.getTag() == Opcodes.H_NEWINVOKESPECIAL) {
      code.newInstance(owner[0]);
      code.dup();
      result = owner[0];
    } else if (target.getTag() != Opcodes.H_INVOKESTATIC) {
      wanted = joined(owner, wanted);
    }
    code.loadArgs(0, captured.length);
    Type[] exact = ((Type) site.bsmArgs[2]).getArgumentTypes();
    for (int i = 0; i < exact.length; i++) {
      code.loadArg(captured.length + i);
      convert(code, method.getArgumentTypes()[i], exact[i]);
      convert(code, exact[i], wanted[captured.length + i]);
    }
    int call =
        switch (target.getTag()) {
          case Opcodes.H_INVOKESTATIC -> Opcodes.INVOKESTATIC;
          case Opcodes.H_INVOKEVIRTUAL -> Opcodes.INVOKEVIRTUAL;
          case Opcodes.H_INVOKEINTERFACE -> Opcodes.INVOKEINTERFACE;
          default -> Opcodes.INVOKESPECIAL;
        };
    code.visitMethodInsn(
        call, target.getOwner(), target.getName(), target.getDesc(), target.isInterface());
    convert(code, result, method.getReturnType());
    code.returnValue();
  }

  /** Casts, widens, boxes or unboxes the value on the stack. */
  private static void convert(GeneratorAdapter code, Type from, Type to) {
    if (from.equals(to) || to.equals(Type.VOID_TYPE)) {
      return;
    }
    if (isPrimitive(from) && isPrimitive(to)) {
      code.cast(from, to);
    } else if (isPrimitive(from)) {
      code.valueOf(from);
    } else if (isPrimitive(to)) {
      code.unbox(to);
    } else {
      code.checkCast(to);
    }
  }

  private static boolean isPrimitive(Type type) {
    return type.getSort() < Type.ARRAY;
  }

  private boolean isInInterface() {
    return (host.access & Opcodes.ACC_INTERFACE) != 0;
  }

  private static Type[] joined(Type[] first, Type[] rest) {
    return Stream.concat(Arrays.stream(first), Arrays.stream(rest)).toArray(Type[]::new);
  }
}
