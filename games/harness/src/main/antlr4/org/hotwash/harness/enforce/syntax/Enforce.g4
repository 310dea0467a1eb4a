// Enforce Script, as Arma Reforger's own scripts write it. Conditional compilation is resolved before parsing.
// Built-in types are ordinary names here, since the engine declares them as classes.
grammar Enforce;

file: (classDecl | enumDecl | typedefDecl | member | ';')* EOF;

classDecl: attributes* modifier* 'class' name=Name template? ((':' | 'extends') base=type)? ('{' (member | ';')* '}' | ';');
template: '<' templateParameter (',' templateParameter)* '>';
templateParameter: Name name=Name;
enumDecl: attributes* modifier* 'enum' name=Name ((':' | 'extends') base=type)? '{' (enumMember | ',' | ';')* '}';
enumMember: attributes* name=(Name | 'NULL') ('=' expr)?;
typedefDecl: 'typedef' type ('[' expr? ']')? name=Name;

member: (attributes ';'?)* (method | variables ';');
method: modifier* type destructor='~'? name=Name '(' (parameter (',' parameter)* ','?)? ')' (';'? block)?;
parameter: modifier* type modifier* declarator;
variables: modifier* type declarator (',' declarator)*;
declarator: name=(Name | 'default') (dimension+)? ('=' expr | arguments)?;
dimension: '[' expr? ']';
attributes: '[' attribute (',' attribute)* ']';
attribute: name=Name arguments?;

type: name=Name ('<' (typeArgument (',' typeArgument)*)? '>')? dimension?;
typeArgument: modifier* type;

modifier
    : 'modded' | 'sealed' | 'override' | 'static' | 'const' | 'private' | 'protected' | 'ref' | 'autoptr'
    | 'proto' | 'native' | 'external' | 'volatile' | 'event' | 'owned' | 'out' | 'inout' | 'notnull' | 'reference'
    ;

block: '{' statement* '}';

statement
    : block                                                                   # Nested
    | 'if' '(' expr ')' then=statement ('else' otherwise=statement)?          # If
    | 'for' '(' (variables | first=expr)? ';' test=expr? ';' step=expr? ';'? ')' statement # For
    | 'foreach' '(' parameter (',' parameter)? ':' expr ')' statement         # Foreach
    | 'while' '(' expr ')' statement                                          # While
    | 'switch' '(' expr ')' '{' switchCase* '}'                               # Switch
    | 'return' expr? ';'                                                      # Return
    | 'break' ';'                                                             # Break
    | 'continue' ';'                                                          # Continue
    | ('delete' | 'thread') expr ';'                                          # Special
    | variables ';'                                                           # Locals
    | expr ';'                                                                # Effect
    | ';'                                                                     # Empty
    ;

switchCase: ('case' expr | 'default') ':' statement*;

expr
    : '(' expr ')'                                                            # Group
    | '(' type ')' expr                                                       # Conversion
    | value=(Integer | Float | Text | 'true' | 'false' | 'null' | 'NULL')     # Literal
    | '{' (expr (',' expr)* ','?)? '}'                                        # List
    | 'new' 'ref'? type arguments?                                            # New
    | name=Name                                                               # Named
    | Name '<' typeArgument (',' typeArgument)* '>'                           # Generic
    | expr '.' name=(Name | 'NULL')                                           # Access
    | expr arguments                                                          # Call
    | expr '[' expr ']'                                                       # Index
    | expr op=('++' | '--')                                                   # Postfix
    | op=('!' | '-' | '+' | '~' | '++' | '--') expr                           # Prefix
    | expr op=('*' | '/' | '%') expr                                          # Binary
    | expr op=('+' | '-') expr                                                # Binary
    | expr (op='<<' | op='>' shift='>') expr                                  # Binary
    | expr op=('<' | '<=' | '>' | '>=') expr                                  # Binary
    | expr op=('==' | '!=') expr                                              # Binary
    | expr op='&' expr                                                        # Binary
    | expr op='^' expr                                                        # Binary
    | expr op='|' expr                                                        # Binary
    | expr op='&&' expr                                                       # Binary
    | expr op='||' expr                                                       # Binary
    | <assoc=right> expr op=('=' | '+=' | '-=' | '*=' | '/=' | '|=' | '&=' | '^=' | '<<=' | '>>=') expr # Assign
    ;

arguments: '(' (argument (',' argument)* ','?)? ')';
argument: (label=(Name | 'default') ':')? expr;

Name: [A-Za-z_] [A-Za-z0-9_]*;
Float: ([0-9]+ '.' [0-9]* | '.' [0-9]+) Exponent? | [0-9]+ Exponent;
Integer: '0' [xX] [0-9A-Fa-f]+ | [0-9]+;
Text: '"' ('\\' . | ~["\\])* '"';
fragment Exponent: [eE] [+-]? [0-9]+;

Comment: ('//' ~[\r\n]* | '/*' .*? '*/') -> skip;
Space: [ \t\r\n\f\u00A0\uFEFF]+ -> skip;
Stray: .;
