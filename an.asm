--- WebAssembly code ---
name: p.rebuild
index: 21
kind: wasm function
compiler: TurboFan
Body (size = 448 = 392 + 56 padding)
Instructions (size = 380)
0x26bfd702f40     0  55                   push rbp
0x26bfd702f41     1  4889e5               REX.W movq rbp,rsp
0x26bfd702f44     4  6a08                 push 0x8
0x26bfd702f46     6  56                   push rsi
0x26bfd702f47     7  4883ec38             REX.W subq rsp,0x38
0x26bfd702f4b     b  488b463f             REX.W movq rax,[rsi+0x3f]
0x26bfd702f4f     f  c7400c00000000       movl [rax+0xc],0x0
0x26bfd702f56    16  c7400800000000       movl [rax+0x8],0x0
0x26bfd702f5d    1d  488d7dd0             REX.W leaq rdi,[rbp-0x30]
0x26bfd702f61    21  488937               REX.W movq [rdi],rsi
0x26bfd702f64    24  48c7470888310000     REX.W movq [rdi+0x8],0x3188
0x26bfd702f6c    2c  c7471000000000       movl [rdi+0x10],0x0
0x26bfd702f73    33  48c7471498000000     REX.W movq [rdi+0x14],0x98
0x26bfd702f7b    3b  4989e2               REX.W movq r10,rsp
0x26bfd702f7e    3e  4883ec08             REX.W subq rsp,0x8
0x26bfd702f82    42  4883e4f0             REX.W andq rsp,0xf0
0x26bfd702f86    46  4c891424             REX.W movq [rsp],r10
0x26bfd702f8a    4a  488945c8             REX.W movq [rbp-0x38],rax
0x26bfd702f8e    4e  48b8c01c7b0100000000 REX.W movq rax,0x17b1cc0
0x26bfd702f98    58  4c8d1500000000       REX.W leaq r10,[rip+0x0]
0x26bfd702f9f    5f  4d895570             REX.W movq [r13+0x70],r10
0x26bfd702fa3    63  49896d68             REX.W movq [r13+0x68],rbp
0x26bfd702fa7    67  ffd0                 call rax
0x26bfd702fa9    69  49c7456800000000     REX.W movq [r13+0x68],0x0
0x26bfd702fb1    71  488b2424             REX.W movq rsp,[rsp]
0x26bfd702fb5    75  85c0                 testl rax,rax
0x26bfd702fb7    77  0f84f7000000         jz 0x26bfd7030b4  <+0x174>
0x26bfd702fbd    7d  488b45f0             REX.W movq rax,[rbp-0x10]
0x26bfd702fc1    81  488b404f             REX.W movq rax,[rax+0x4f]
0x26bfd702fc5    85  33db                 xorl rbx,rbx
0x26bfd702fc7    87  488b55c8             REX.W movq rdx,[rbp-0x38]
0x26bfd702fcb    8b  e999000000           jmp 0x26bfd703069  <+0x129>
0x26bfd702fd0    90  660f1f840000000000   nop
0x26bfd702fd9    99  660f1f840000000000   nop
0x26bfd702fe2    a2  660f1f840000000000   nop
0x26bfd702feb    ab  660f1f840000000000   nop
0x26bfd702ff4    b4  660f1f840000000000   nop
0x26bfd702ffd    bd  0f1f00               nop
0x26bfd703000    c0  8d7301               leal rsi,[rbx+0x1]
0x26bfd703003    c3  448d049d00000000     leal r8,[rbx*4+0x0]
0x26bfd70300b    cb  468b8c02b4300000     movl r9,[rdx+r8*1+0x30b4]
0x26bfd703013    d3  468b8402b4300000     movl r8,[rdx+r8*1+0x30b4]
0x26bfd70301b    db  448bdb               movl r11,rbx
0x26bfd70301e    de  41c1fb05             sarl r11, 5
0x26bfd703022    e2  478d0443             leal r8,[r11+r8*2]
0x26bfd703026    e6  41c1e002             shll r8, 2
0x26bfd70302a    ea  4183e103             andl r9,0x3
0x26bfd70302e    ee  478d0c4b             leal r9,[r11+r9*2]
0x26bfd703032    f2  41bb01000000         movl r11,0x1
0x26bfd703038    f8  8bcb                 movl rcx,rbx
0x26bfd70303a    fa  41d3e3               shll r11, cl
0x26bfd70303d    fd  428b9c0288310000     movl rbx,[rdx+r8*1+0x3188]
0x26bfd703045   105  41c1e102             shll r9, 2
0x26bfd703049   109  410bdb               orl rbx,r11
0x26bfd70304c   10c  41899c1088310000     movl [r8+rdx*1+0x3188],rbx
0x26bfd703054   114  428b9c0ac8310000     movl rbx,[rdx+r9*1+0x31c8]
0x26bfd70305c   11c  440bdb               orl r11,rbx
0x26bfd70305f   11f  45899c11c8310000     movl [r9+rdx*1+0x31c8],r11
0x26bfd703067   127  8bde                 movl rbx,rsi
0x26bfd703069   129  483b20               REX.W cmpq rsp,[rax]
0x26bfd70306c   12c  0f860a000000         jna 0x26bfd70307c  <+0x13c>
0x26bfd703072   132  83fb2a               cmpl rbx,0x2a
0x26bfd703075   135  7c89                 jl 0x26bfd703000  <+0xc0>
0x26bfd703077   137  488be5               REX.W movq rsp,rbp
0x26bfd70307a   13a  5d                   pop rbp
0x26bfd70307b   13b  c3                   retl
0x26bfd70307c   13c  48895dc0             REX.W movq [rbp-0x40],rbx
0x26bfd703080   140  488945b8             REX.W movq [rbp-0x48],rax
0x26bfd703084   144  e807f3ffff           call 0x26bfd702390  (jump table)
0x26bfd703089   149  488b55c8             REX.W movq rdx,[rbp-0x38]
0x26bfd70308d   14d  8b5dc0               movl rbx,[rbp-0x40]
0x26bfd703090   150  488b45b8             REX.W movq rax,[rbp-0x48]
0x26bfd703094   154  ebdc                 jmp 0x26bfd703072  <+0x132>
0x26bfd703096   156  e875f0ffff           call 0x26bfd702110  (jump table)
0x26bfd70309b   15b  e870f0ffff           call 0x26bfd702110  (jump table)
0x26bfd7030a0   160  e86bf0ffff           call 0x26bfd702110  (jump table)
0x26bfd7030a5   165  e866f0ffff           call 0x26bfd702110  (jump table)
0x26bfd7030aa   16a  e861f0ffff           call 0x26bfd702110  (jump table)
0x26bfd7030af   16f  e85cf0ffff           call 0x26bfd702110  (jump table)
0x26bfd7030b4   174  e857f0ffff           call 0x26bfd702110  (jump table)
0x26bfd7030b9   179  90                   nop
0x26bfd7030ba   17a  6690                 nop

Protected instructions:
 pc offset  land pad
       11f       156
       114       15b
       10c       160
        fd       165
        d3       16a
        cb       16f

Source positions:
 pc offset  position
        cb        80
        d3        94
        fd       116
       10c       126
       114       150
       11f       160
       13c        63
       156       160
       15b       150
       160       126
       165       116
       16a        94
       16f        80
       174        54

Safepoints (entries = 1, byte size = 12)
0x26bfd703089    149  slots (sp->fp): 0000000000000000

RelocInfo (size = 14)
0x26bfd702f90  external reference (0x17b1cc0)
0x26bfd703085  wasm stub call  (0x26bfd702390)
0x26bfd703097  wasm stub call  (0x26bfd702110)
0x26bfd70309c  wasm stub call  (0x26bfd702110)
0x26bfd7030a1  wasm stub call  (0x26bfd702110)
0x26bfd7030a6  wasm stub call  (0x26bfd702110)
0x26bfd7030ab  wasm stub call  (0x26bfd702110)
0x26bfd7030b0  wasm stub call  (0x26bfd702110)
0x26bfd7030b5  wasm stub call  (0x26bfd702110)

--- End code ---
--- WebAssembly code ---
name: p.forgetLazyIndexes
index: 22
kind: wasm function
compiler: TurboFan
Body (size = 64 = 40 + 24 padding)
Instructions (size = 32)
0x26bfd703100     0  55                   push rbp
0x26bfd703101     1  4889e5               REX.W movq rbp,rsp
0x26bfd703104     4  6a08                 push 0x8
0x26bfd703106     6  56                   push rsi
0x26bfd703107     7  488b463f             REX.W movq rax,[rsi+0x3f]
0x26bfd70310b     b  c7400c00000000       movl [rax+0xc],0x0
0x26bfd703112    12  c7400800000000       movl [rax+0x8],0x0
0x26bfd703119    19  488be5               REX.W movq rsp,rbp
0x26bfd70311c    1c  5d                   pop rbp
0x26bfd70311d    1d  c3                   retl
0x26bfd70311e    1e  90                   nop
0x26bfd70311f    1f  90                   nop

Safepoints (entries = 0, byte size = 8)

RelocInfo (size = 0)

--- End code ---
--- WebAssembly code ---
name: playRounds
index: 12
kind: wasm function
compiler: TurboFan
Body (size = 128 = 68 + 60 padding)
Instructions (size = 56)
0x26bfd703140     0  55                   push rbp
0x26bfd703141     1  4889e5               REX.W movq rbp,rsp
0x26bfd703144     4  6a08                 push 0x8
0x26bfd703146     6  56                   push rsi
0x26bfd703147     7  4883ec08             REX.W subq rsp,0x8
0x26bfd70314b     b  488b5e4f             REX.W movq rbx,[rsi+0x4f]
0x26bfd70314f     f  483b23               REX.W cmpq rsp,[rbx]
0x26bfd703152    12  0f860a000000         jna 0x26bfd703162  <+0x22>
0x26bfd703158    18  e868efffff           call 0x26bfd7020c5  (jump table)
0x26bfd70315d    1d  488be5               REX.W movq rsp,rbp
0x26bfd703160    20  5d                   pop rbp
0x26bfd703161    21  c3                   retl
0x26bfd703162    22  488945e8             REX.W movq [rbp-0x18],rax
0x26bfd703166    26  e825f2ffff           call 0x26bfd702390  (jump table)
0x26bfd70316b    2b  488b75f0             REX.W movq rsi,[rbp-0x10]
0x26bfd70316f    2f  8b45e8               movl rax,[rbp-0x18]
0x26bfd703172    32  ebe4                 jmp 0x26bfd703158  <+0x18>
0x26bfd703174    34  90                   nop
0x26bfd703175    35  0f1f00               nop

Source positions:
 pc offset  position
        18         3
        22         0

Safepoints (entries = 1, byte size = 10)
0x26bfd70315d     1d  slots (sp->fp): 00000000

RelocInfo (size = 3)
0x26bfd703159  internal wasm call
0x26bfd703167  wasm stub call  (0x26bfd702390)

--- End code ---
--- WebAssembly code ---
name: playRounds
index: 40
kind: wasm function
compiler: TurboFan
Body (size = 6528 = 6520 + 8 padding)
Instructions (size = 6504)
0x26bfd7031c0     0  55                   push rbp
0x26bfd7031c1     1  4889e5               REX.W movq rbp,rsp
0x26bfd7031c4     4  6a08                 push 0x8
0x26bfd7031c6     6  56                   push rsi
0x26bfd7031c7     7  4883ec68             REX.W subq rsp,0x68
0x26bfd7031cb     b  488b7e4f             REX.W movq rdi,[rsi+0x4f]
0x26bfd7031cf     f  488945e0             REX.W movq [rbp-0x20],rax
0x26bfd7031d3    13  48897da8             REX.W movq [rbp-0x58],rdi
0x26bfd7031d7    17  483b27               REX.W cmpq rsp,[rdi]
0x26bfd7031da    1a  0f86ea140000         jna 0x26bfd7046ca  <+0x150a>
0x26bfd7031e0    20  4c8b463f             REX.W movq r8,[rsi+0x3f]
0x26bfd7031e4    24  4533c9               xorl r9,r9
0x26bfd7031e7    27  4d8bd8               REX.W movq r11,r8
0x26bfd7031ea    2a  4d8bc1               REX.W movq r8,r9
0x26bfd7031ed    2d  e91a000000           jmp 0x26bfd70320c  <+0x4c>
0x26bfd7031f2    32  660f1f840000000000   nop
0x26bfd7031fb    3b  0f1f440000           nop
0x26bfd703200    40  448b45e8             movl r8,[rbp-0x18]
0x26bfd703204    44  4183c001             addl r8,0x1
0x26bfd703208    48  488b7da8             REX.W movq rdi,[rbp-0x58]
0x26bfd70320c    4c  49bc80ffffffff030000 REX.W movq r12,0x3ffffffff80
0x26bfd703216    56  4c8945e8             REX.W movq [rbp-0x18],r8
0x26bfd70321a    5a  483b27               REX.W cmpq rsp,[rdi]
0x26bfd70321d    5d  0f86bc140000         jna 0x26bfd7046df  <+0x151f>
0x26bfd703223    63  443b45e0             cmpl r8,[rbp-0x20]
0x26bfd703227    67  0f8d020f0000         jge 0x26bfd70412f  <+0xf6f>
0x26bfd70322d    6d  4183bb6831000000     cmpl [r11+0x3168],0x0
0x26bfd703235    75  0f85f40e0000         jnz 0x26bfd70412f  <+0xf6f>
0x26bfd70323b    7b  418b935c310000       movl rdx,[r11+0x315c]
0x26bfd703242    82  498b8b88310000       REX.W movq rcx,[r11+0x3188]
0x26bfd703249    89  488bf9               REX.W movq rdi,rcx
0x26bfd70324c    8c  48c1e707             REX.W shlq rdi, 7
0x26bfd703250    90  4c21e7               REX.W andq rdi,r12
0x26bfd703253    93  48f7d7               REX.W notq rdi
0x26bfd703256    96  4823f9               REX.W andq rdi,rcx
0x26bfd703259    99  f3480fb8cf           REX.W popcntq rcx,rdi
0x26bfd70325e    9e  8bc9                 movl rcx,rcx
0x26bfd703260    a0  488955d8             REX.W movq [rbp-0x28],rdx
0x26bfd703264    a4  85c9                 testl rcx,rcx
0x26bfd703266    a6  0f850a000000         jnz 0x26bfd703276  <+0xb6>
0x26bfd70326c    ac  bfffffffff           movl rdi,0xffffffff
0x26bfd703271    b1  e917010000           jmp 0x26bfd70338d  <+0x1cd>
0x26bfd703276    b6  458b8374100000       movl r8,[r11+0x1074]
0x26bfd70327d    bd  458b8b78100000       movl r9,[r11+0x1078]
0x26bfd703284    c4  4c8be7               REX.W movq r12,rdi
0x26bfd703287    c7  49d1ec               REX.W shrq r12, 1
0x26bfd70328a    ca  458bbb70100000       movl r15,[r11+0x1070]
0x26bfd703291    d1  49be5555555555555555 REX.W movq r14,0x5555555555555555
0x26bfd70329b    db  4d21e6               REX.W andq r14,r12
0x26bfd70329e    de  458ba37c100000       movl r12,[r11+0x107c]
0x26bfd7032a5    e5  4503f8               addl r15,r8
0x26bfd7032a8    e8  488bc7               REX.W movq rax,rdi
0x26bfd7032ab    eb  492bc6               REX.W subq rax,r14
0x26bfd7032ae    ee  4503e7               addl r12,r15
0x26bfd7032b1    f1  4c8bf8               REX.W movq r15,rax
0x26bfd7032b4    f4  49c1ef02             REX.W shrq r15, 2
0x26bfd7032b8    f8  49be3333333333333333 REX.W movq r14,0x3333333333333333
0x26bfd7032c2   102  4d23fe               REX.W andq r15,r14
0x26bfd7032c5   105  4c23f0               REX.W andq r14,rax
0x26bfd7032c8   108  490fafcc             REX.W imulq rcx,r12
0x26bfd7032cc   10c  4d03fe               REX.W addq r15,r14
0x26bfd7032cf   10f  4d8bf7               REX.W movq r14,r15
0x26bfd7032d2   112  49c1ee04             REX.W shrq r14, 4
0x26bfd7032d6   116  488bc1               REX.W movq rax,rcx
0x26bfd7032d9   119  48c1e820             REX.W shrq rax, 32
0x26bfd7032dd   11d  4d03fe               REX.W addq r15,r14
0x26bfd7032e0   120  49be0f0f0f0f0f0f0f0f REX.W movq r14,0xf0f0f0f0f0f0f0f
0x26bfd7032ea   12a  4d23f7               REX.W andq r14,r15
0x26bfd7032ed   12d  49bf0101010101010101 REX.W movq r15,0x101010101010101
0x26bfd7032f7   137  488bc8               REX.W movq rcx,rax
0x26bfd7032fa   13a  490fafcf             REX.W imulq rcx,r15
0x26bfd7032fe   13e  4d0faffe             REX.W imulq r15,r14
0x26bfd703302   142  49be8080808080808080 REX.W movq r14,0x8080808080808080
0x26bfd70330c   14c  490bce               REX.W orq rcx,r14
0x26bfd70330f   14f  492bcf               REX.W subq rcx,r15
0x26bfd703312   152  4c23f1               REX.W andq r14,rcx
0x26bfd703315   155  f34d0fb8f6           REX.W popcntq r14,r14
0x26bfd70331a   15a  49c1e603             REX.W shlq r14, 3
0x26bfd70331e   15e  49c1e708             REX.W shlq r15, 8
0x26bfd703322   162  498bce               REX.W movq rcx,r14
0x26bfd703325   165  49d3ef               REX.W shrq r15, cl
0x26bfd703328   168  498bce               REX.W movq rcx,r14
0x26bfd70332b   16b  48d3ef               REX.W shrq rdi, cl
0x26bfd70332e   16e  418b8b7c100000       movl rcx,[r11+0x107c]
0x26bfd703335   175  450fb6ff             movzxbl r15,r15
0x26bfd703339   179  400fb6ff             movzxbl rdi,rdi
0x26bfd70333d   17d  83c101               addl rcx,0x1
0x26bfd703340   180  418bd8               movl rbx,r8
0x26bfd703343   183  c1eb09               shrl rbx, 9
0x26bfd703346   186  492bc7               REX.W subq rax,r15
0x26bfd703349   189  41898b7c100000       movl [r11+0x107c],rcx
0x26bfd703350   190  4133d8               xorl rbx,r8
0x26bfd703353   193  488d3cf8             REX.W leaq rdi,[rax+rdi*8]
0x26bfd703357   197  41899b70100000       movl [r11+0x1070],rbx
0x26bfd70335e   19e  478d04c9             leal r8,[r9+r9*8]
0x26bfd703362   1a2  41c1c90b             rorl r9, 11
0x26bfd703366   1a6  8bff                 movl rdi,rdi
0x26bfd703368   1a8  45898374100000       movl [r11+0x1074],r8
0x26bfd70336f   1af  478d040c             leal r8,[r12+r9*1]
0x26bfd703373   1b3  45898378100000       movl [r11+0x1078],r8
0x26bfd70337a   1ba  410fb6bc3b30390000   movzxbl rdi,[r11+rdi*1+0x3930]
0x26bfd703383   1c3  4103fe               addl rdi,r14
0x26bfd703386   1c6  8d3c7d02000000       leal rdi,[rdi*2+0x2]
0x26bfd70338d   1cd  85ff                 testl rdi,rdi
0x26bfd70338f   1cf  0f8c070d0000         jl 0x26bfd70409c  <+0xedc>
0x26bfd703395   1d5  d1ff                 sarl rdi, 1
0x26bfd703397   1d7  83e73f               andl rdi,0x3f
0x26bfd70339a   1da  448d04bd00000000     leal r8,[rdi*4+0x0]
0x26bfd7033a2   1e2  48897dd0             REX.W movq [rbp-0x30],rdi
0x26bfd7033a6   1e6  4c8945c0             REX.W movq [rbp-0x40],r8
0x26bfd7033aa   1ea  41837b0c00           cmpl [r11+0xc],0x0
0x26bfd7033af   1ef  0f8459000000         jz 0x26bfd70340e  <+0x24e>
0x26bfd7033b5   1f5  458b4b08             movl r9,[r11+0x8]
0x26bfd7033b9   1f9  458b6330             movl r12,[r11+0x30]
0x26bfd7033bd   1fd  478b2423             movl r12,[r11+r12*1]
0x26bfd7033c1   201  4c894dc8             REX.W movq [rbp-0x38],r9
0x26bfd7033c5   205  4539e1               cmpl r9,r12
0x26bfd7033c8   208  0f851e000000         jnz 0x26bfd7033ec  <+0x22c>
0x26bfd7033ce   20e  e8edecffff           call 0x26bfd7020c0  (jump table)
0x26bfd7033d3   213  488b75f0             REX.W movq rsi,[rbp-0x10]
0x26bfd7033d7   217  4c8b463f             REX.W movq r8,[rsi+0x3f]
0x26bfd7033db   21b  4d8bd8               REX.W movq r11,r8
0x26bfd7033de   21e  8b55d8               movl rdx,[rbp-0x28]
0x26bfd7033e1   221  8b7dd0               movl rdi,[rbp-0x30]
0x26bfd7033e4   224  448b4dc8             movl r9,[rbp-0x38]
0x26bfd7033e8   228  448b45c0             movl r8,[rbp-0x40]
0x26bfd7033ec   22c  458b6330             movl r12,[r11+0x30]
0x26bfd7033f0   230  478d248c             leal r12,[r12+r9*4]
0x26bfd7033f4   234  43897c1c08           movl [r12+r11*1+0x8],rdi
0x26bfd7033f9   239  478bbc03b0300000     movl r15,[r11+r8*1+0x30b0]
0x26bfd703401   241  47897c1c0c           movl [r12+r11*1+0xc],r15
0x26bfd703406   246  4183c102             addl r9,0x2
0x26bfd70340a   24a  45894b08             movl [r11+0x8],r9
0x26bfd70340e   24e  8d4fff               leal rcx,[rdi-0x1]
0x26bfd703411   251  448bca               movl r9,rdx
0x26bfd703414   254  4183c904             orl r9,0x4
0x26bfd703418   258  41bc01000000         movl r12,0x1
0x26bfd70341e   25e  49d3e4               REX.W shlq r12, cl
0x26bfd703421   261  468d3ccd00000000     leal r15,[r9*8+0x0]
0x26bfd703429   269  458bf1               movl r14,r9
0x26bfd70342c   26c  4183e603             andl r14,0x3
0x26bfd703430   270  4585c9               testl r9,r9
0x26bfd703433   273  0f8481000000         jz 0x26bfd7034ba  <+0x2fa>
0x26bfd703439   279  438b8403b0300000     movl rax,[r11+r8*1+0x30b0]
0x26bfd703441   281  85c0                 testl rax,rax
0x26bfd703443   283  0f8571000000         jnz 0x26bfd7034ba  <+0x2fa>
0x26bfd703449   289  448d04bd00000000     leal r8,[rdi*4+0x0]
0x26bfd703451   291  8d4fff               leal rcx,[rdi-0x1]
0x26bfd703454   294  47898c18b0300000     movl [r8+r11*1+0x30b0],r9
0x26bfd70345c   29c  41b801000000         movl r8,0x1
0x26bfd703462   2a2  49d3e0               REX.W shlq r8, cl
0x26bfd703465   2a5  4d8b8b88310000       REX.W movq r9,[r11+0x3188]
0x26bfd70346c   2ac  4d33c1               REX.W xorq r8,r9
0x26bfd70346f   2af  4d898388310000       REX.W movq [r11+0x3188],r8
0x26bfd703476   2b6  4d8b83c8310000       REX.W movq r8,[r11+0x31c8]
0x26bfd70347d   2bd  4d31e0               REX.W xorq r8,r12
0x26bfd703480   2c0  4d8983c8310000       REX.W movq [r11+0x31c8],r8
0x26bfd703487   2c7  4f8b843b88310000     REX.W movq r8,[r11+r15*1+0x3188]
0x26bfd70348f   2cf  468d0cf500000000     leal r9,[r14*8+0x0]
0x26bfd703497   2d7  4d31e0               REX.W xorq r8,r12
0x26bfd70349a   2da  4f89841f88310000     REX.W movq [r15+r11*1+0x3188],r8
0x26bfd7034a2   2e2  4f8b840bc8310000     REX.W movq r8,[r11+r9*1+0x31c8]
0x26bfd7034aa   2ea  4d31e0               REX.W xorq r8,r12
0x26bfd7034ad   2ed  4f898419c8310000     REX.W movq [r9+r11*1+0x31c8],r8
0x26bfd7034b5   2f5  e976000000           jmp 0x26bfd703530  <+0x370>
0x26bfd7034ba   2fa  438b8403b0300000     movl rax,[r11+r8*1+0x30b0]
0x26bfd7034c2   302  8d1cc500000000       leal rbx,[rax*8+0x0]
0x26bfd7034c9   309  47898c18b0300000     movl [r8+r11*1+0x30b0],r9
0x26bfd7034d1   311  83e003               andl rax,0x3
0x26bfd7034d4   314  4d8b841b88310000     REX.W movq r8,[r11+rbx*1+0x3188]
0x26bfd7034dc   31c  448d0cc500000000     leal r9,[rax*8+0x0]
0x26bfd7034e4   324  4d31e0               REX.W xorq r8,r12
0x26bfd7034e7   327  4e89841b88310000     REX.W movq [rbx+r11*1+0x3188],r8
0x26bfd7034ef   32f  4f8b840bc8310000     REX.W movq r8,[r11+r9*1+0x31c8]
0x26bfd7034f7   337  4d31e0               REX.W xorq r8,r12
0x26bfd7034fa   33a  4f898419c8310000     REX.W movq [r9+r11*1+0x31c8],r8
0x26bfd703502   342  4f8b843b88310000     REX.W movq r8,[r11+r15*1+0x3188]
0x26bfd70350a   34a  468d0cf500000000     leal r9,[r14*8+0x0]
0x26bfd703512   352  4d31e0               REX.W xorq r8,r12
0x26bfd703515   355  4f89841f88310000     REX.W movq [r15+r11*1+0x3188],r8
0x26bfd70351d   35d  4f8b840bc8310000     REX.W movq r8,[r11+r9*1+0x31c8]
0x26bfd703525   365  4d33e0               REX.W xorq r12,r8
0x26bfd703528   368  4f89a419c8310000     REX.W movq [r9+r11*1+0x31c8],r12
0x26bfd703530   370  41837b0c00           cmpl [r11+0xc],0x0
0x26bfd703535   375  0f8452000000         jz 0x26bfd70358d  <+0x3cd>
0x26bfd70353b   37b  458b4308             movl r8,[r11+0x8]
0x26bfd70353f   37f  458b4b30             movl r9,[r11+0x30]
0x26bfd703543   383  478b0c0b             movl r9,[r11+r9*1]
0x26bfd703547   387  4c8945c8             REX.W movq [rbp-0x38],r8
0x26bfd70354b   38b  453bc1               cmpl r8,r9
0x26bfd70354e   38e  0f8510000000         jnz 0x26bfd703564  <+0x3a4>
0x26bfd703554   394  e867ebffff           call 0x26bfd7020c0  (jump table)
0x26bfd703559   399  488b75f0             REX.W movq rsi,[rbp-0x10]
0x26bfd70355d   39d  4c8b463f             REX.W movq r8,[rsi+0x3f]
0x26bfd703561   3a1  4d8bd8               REX.W movq r11,r8
0x26bfd703564   3a4  418b7b30             movl rdi,[r11+0x30]
0x26bfd703568   3a8  448b45c8             movl r8,[rbp-0x38]
0x26bfd70356c   3ac  428d3c87             leal rdi,[rdi+r8*4]
0x26bfd703570   3b0  42c7441f082d000000   movl [rdi+r11*1+0x8],0x2d
0x26bfd703579   3b9  458b8b64310000       movl r9,[r11+0x3164]
0x26bfd703580   3c0  46894c1f0c           movl [rdi+r11*1+0xc],r9
0x26bfd703585   3c5  418d7802             leal rdi,[r8+0x2]
0x26bfd703589   3c9  41897b08             movl [r11+0x8],rdi
0x26bfd70358d   3cd  8b7dd8               movl rdi,[rbp-0x28]
0x26bfd703590   3d0  4189bb64310000       movl [r11+0x3164],rdi
0x26bfd703597   3d7  41837b0c00           cmpl [r11+0xc],0x0
0x26bfd70359c   3dc  0f8455000000         jz 0x26bfd7035f7  <+0x437>
0x26bfd7035a2   3e2  458b4308             movl r8,[r11+0x8]
0x26bfd7035a6   3e6  458b4b30             movl r9,[r11+0x30]
0x26bfd7035aa   3ea  478b0c0b             movl r9,[r11+r9*1]
0x26bfd7035ae   3ee  4c8945c8             REX.W movq [rbp-0x38],r8
0x26bfd7035b2   3f2  453bc1               cmpl r8,r9
0x26bfd7035b5   3f5  0f8517000000         jnz 0x26bfd7035d2  <+0x412>
0x26bfd7035bb   3fb  e800ebffff           call 0x26bfd7020c0  (jump table)
0x26bfd7035c0   400  488b75f0             REX.W movq rsi,[rbp-0x10]
0x26bfd7035c4   404  4c8b463f             REX.W movq r8,[rsi+0x3f]
0x26bfd7035c8   408  4d8bd8               REX.W movq r11,r8
0x26bfd7035cb   40b  8b7dd8               movl rdi,[rbp-0x28]
0x26bfd7035ce   40e  448b45c8             movl r8,[rbp-0x38]
0x26bfd7035d2   412  458b4b30             movl r9,[r11+0x30]
0x26bfd7035d6   416  478d0c81             leal r9,[r9+r8*4]
0x26bfd7035da   41a  43c744190835000000   movl [r9+r11*1+0x8],0x35
0x26bfd7035e3   423  458ba384310000       movl r12,[r11+0x3184]
0x26bfd7035ea   42a  478964190c           movl [r9+r11*1+0xc],r12
0x26bfd7035ef   42f  4183c002             addl r8,0x2
0x26bfd7035f3   433  45894308             movl [r11+0x8],r8
0x26bfd7035f7   437  448b45d0             movl r8,[rbp-0x30]
0x26bfd7035fb   43b  45898384310000       movl [r11+0x3184],r8
0x26bfd703602   442  41837b0c00           cmpl [r11+0xc],0x0
0x26bfd703607   447  0f8455000000         jz 0x26bfd703662  <+0x4a2>
0x26bfd70360d   44d  458b4308             movl r8,[r11+0x8]
0x26bfd703611   451  458b4b30             movl r9,[r11+0x30]
0x26bfd703615   455  478b0c0b             movl r9,[r11+r9*1]
0x26bfd703619   459  4c8945d0             REX.W movq [rbp-0x30],r8
0x26bfd70361d   45d  453bc1               cmpl r8,r9
0x26bfd703620   460  0f8517000000         jnz 0x26bfd70363d  <+0x47d>
0x26bfd703626   466  e895eaffff           call 0x26bfd7020c0  (jump table)
0x26bfd70362b   46b  488b75f0             REX.W movq rsi,[rbp-0x10]
0x26bfd70362f   46f  4c8b463f             REX.W movq r8,[rsi+0x3f]
0x26bfd703633   473  4d8bd8               REX.W movq r11,r8
0x26bfd703636   476  8b7dd8               movl rdi,[rbp-0x28]
0x26bfd703639   479  448b45d0             movl r8,[rbp-0x30]
0x26bfd70363d   47d  458b4b30             movl r9,[r11+0x30]
0x26bfd703641   481  478d0c81             leal r9,[r9+r8*4]
0x26bfd703645   485  43c74419082b000000   movl [r9+r11*1+0x8],0x2b
0x26bfd70364e   48e  458ba35c310000       movl r12,[r11+0x315c]
0x26bfd703655   495  478964190c           movl [r9+r11*1+0xc],r12
0x26bfd70365a   49a  4183c002             addl r8,0x2
0x26bfd70365e   49e  45894308             movl [r11+0x8],r8
0x26bfd703662   4a2  41b803000000         movl r8,0x3
0x26bfd703668   4a8  442bc7               subl r8,rdi
0x26bfd70366b   4ab  4589835c310000       movl [r11+0x315c],r8
0x26bfd703672   4b2  4c895d88             REX.W movq [rbp-0x78],r11
0x26bfd703676   4b6  4183bb6831000000     cmpl [r11+0x3168],0x0
0x26bfd70367e   4be  0f857cfbffff         jnz 0x26bfd703200  <+0x40>
0x26bfd703684   4c4  4183bb8431000000     cmpl [r11+0x3184],0x0
0x26bfd70368c   4cc  0f85f0020000         jnz 0x26bfd703982  <+0x7c2>
0x26bfd703692   4d2  4183bb6431000000     cmpl [r11+0x3164],0x0
0x26bfd70369a   4da  0f8460fbffff         jz 0x26bfd703200  <+0x40>
0x26bfd7036a0   4e0  498bbbd0310000       REX.W movq rdi,[r11+0x31d0]
0x26bfd7036a7   4e7  e91e000000           jmp 0x26bfd7036ca  <+0x50a>
0x26bfd7036ac   4ec  660f1f840000000000   nop
0x26bfd7036b5   4f5  660f1f840000000000   nop
0x26bfd7036be   4fe  6690                 nop
0x26bfd7036c0   500  4c8d47ff             REX.W leaq r8,[rdi-0x1]
0x26bfd7036c4   504  4c23c7               REX.W andq r8,rdi
0x26bfd7036c7   507  498bf8               REX.W movq rdi,r8
0x26bfd7036ca   50a  4c8b45a8             REX.W movq r8,[rbp-0x58]
0x26bfd7036ce   50e  493b20               REX.W cmpq rsp,[r8]
0x26bfd7036d1   511  0f862d100000         jna 0x26bfd704704  <+0x1544>
0x26bfd7036d7   517  4885ff               REX.W testq rdi,rdi
0x26bfd7036da   51a  0f8419010000         jz 0x26bfd7037f9  <+0x639>
0x26bfd7036e0   520  f34c0fbccf           REX.W tzcntq r9,rdi
0x26bfd7036e5   525  4183c101             addl r9,0x1
0x26bfd7036e9   529  468d248d00000000     leal r12,[r9*4+0x0]
0x26bfd7036f1   531  478bbc23b0300000     movl r15,[r11+r12*1+0x30b0]
0x26bfd7036f9   539  478ba423b0300000     movl r12,[r11+r12*1+0x30b0]
0x26bfd703701   541  4585e4               testl r12,r12
0x26bfd703704   544  74ba                 jz 0x26bfd7036c0  <+0x500>
0x26bfd703706   546  4183e703             andl r15,0x3
0x26bfd70370a   54a  468d24fd00000000     leal r12,[r15*8+0x0]
0x26bfd703712   552  468d3ccd00000000     leal r15,[r9*8+0x0]
0x26bfd70371a   55a  4f8ba423c8310000     REX.W movq r12,[r11+r12*1+0x31c8]
0x26bfd703722   562  4183e901             subl r9,0x1
0x26bfd703726   566  4d8bb388310000       REX.W movq r14,[r11+0x3188]
0x26bfd70372d   56d  33c0                 xorl rax,rax
0x26bfd70372f   56f  4183f940             cmpl r9,0x40
0x26bfd703733   573  0f92c0               setcl al
0x26bfd703736   576  438b9c3bd0330000     movl rbx,[r11+r15*1+0x33d0]
0x26bfd70373e   57e  4963c9               REX.W movsxlq rcx,r9
0x26bfd703741   581  49f7d6               REX.W notq r14
0x26bfd703744   584  478b8c3b28350000     movl r9,[r11+r15*1+0x3528]
0x26bfd70374c   58c  48d3e0               REX.W shlq rax, cl
0x26bfd70374f   58f  4d21e6               REX.W andq r14,r12
0x26bfd703752   592  4f8ba43b80360000     REX.W movq r12,[r11+r15*1+0x3680]
0x26bfd70375a   59a  490bc6               REX.W orq rax,r14
0x26bfd70375d   59d  478bbc3bd8370000     movl r15,[r11+r15*1+0x37d8]
0x26bfd703765   5a5  4c8bf0               REX.W movq r14,rax
0x26bfd703768   5a8  49c1ee08             REX.W shrq r14, 8
0x26bfd70376c   5ac  4c23c8               REX.W andq r9,rax
0x26bfd70376f   5af  488bd0               REX.W movq rdx,rax
0x26bfd703772   5b2  48c1ea07             REX.W shrq rdx, 7
0x26bfd703776   5b6  4823d8               REX.W andq rbx,rax
0x26bfd703779   5b9  488bc8               REX.W movq rcx,rax
0x26bfd70377c   5bc  48d1e9               REX.W shrq rcx, 1
0x26bfd70377f   5bf  4c23e0               REX.W andq r12,rax
0x26bfd703782   5c2  488bf0               REX.W movq rsi,rax
0x26bfd703785   5c5  48c1ee10             REX.W shrq rsi, 16
0x26bfd703789   5c9  4d23f1               REX.W andq r14,r9
0x26bfd70378c   5cc  4c8bc8               REX.W movq r9,rax
0x26bfd70378f   5cf  49c1e90e             REX.W shrq r9, 14
0x26bfd703793   5d3  4823d3               REX.W andq rdx,rbx
0x26bfd703796   5d6  488bd8               REX.W movq rbx,rax
0x26bfd703799   5d9  48c1eb06             REX.W shrq rbx, 6
0x26bfd70379d   5dd  4c23f8               REX.W andq r15,rax
0x26bfd7037a0   5e0  4c8bc0               REX.W movq r8,rax
0x26bfd7037a3   5e3  49c1e802             REX.W shrq r8, 2
0x26bfd7037a7   5e7  4c21e1               REX.W andq rcx,r12
0x26bfd7037aa   5ea  4c8be0               REX.W movq r12,rax
0x26bfd7037ad   5ed  49c1ec18             REX.W shrq r12, 24
0x26bfd7037b1   5f1  4923f6               REX.W andq rsi,r14
0x26bfd7037b4   5f4  4c8bf0               REX.W movq r14,rax
0x26bfd7037b7   5f7  49c1ee15             REX.W shrq r14, 21
0x26bfd7037bb   5fb  4c23ca               REX.W andq r9,rdx
0x26bfd7037be   5fe  488bd0               REX.W movq rdx,rax
0x26bfd7037c1   601  48c1ea0c             REX.W shrq rdx, 12
0x26bfd7037c5   605  4923df               REX.W andq rbx,r15
0x26bfd7037c8   608  4c8bf8               REX.W movq r15,rax
0x26bfd7037cb   60b  49c1ef03             REX.W shrq r15, 3
0x26bfd7037cf   60f  4c23c1               REX.W andq r8,rcx
0x26bfd7037d2   612  4c23e6               REX.W andq r12,rsi
0x26bfd7037d5   615  4d23f1               REX.W andq r14,r9
0x26bfd7037d8   618  48c1e812             REX.W shrq rax, 18
0x26bfd7037dc   61c  4823d3               REX.W andq rdx,rbx
0x26bfd7037df   61f  4d23f8               REX.W andq r15,r8
0x26bfd7037e2   622  4d0be6               REX.W orq r12,r14
0x26bfd7037e5   625  4823c2               REX.W andq rax,rdx
0x26bfd7037e8   628  4d09e7               REX.W orq r15,r12
0x26bfd7037eb   62b  490bc7               REX.W orq rax,r15
0x26bfd7037ee   62e  0f84ccfeffff         jz 0x26bfd7036c0  <+0x500>
0x26bfd7037f4   634  e99f020000           jmp 0x26bfd703a98  <+0x8d8>
0x26bfd7037f9   639  498bbbd8310000       REX.W movq rdi,[r11+0x31d8]
0x26bfd703800   640  e949000000           jmp 0x26bfd70384e  <+0x68e>
0x26bfd703805   645  660f1f840000000000   nop
0x26bfd70380e   64e  660f1f840000000000   nop
0x26bfd703817   657  660f1f840000000000   nop
0x26bfd703820   660  660f1f840000000000   nop
0x26bfd703829   669  660f1f840000000000   nop
0x26bfd703832   672  660f1f840000000000   nop
0x26bfd70383b   67b  0f1f440000           nop
0x26bfd703840   680  4c8d47ff             REX.W leaq r8,[rdi-0x1]
0x26bfd703844   684  4c23c7               REX.W andq r8,rdi
0x26bfd703847   687  498bf8               REX.W movq rdi,r8
0x26bfd70384a   68a  4c8b45a8             REX.W movq r8,[rbp-0x58]
0x26bfd70384e   68e  493b20               REX.W cmpq rsp,[r8]
0x26bfd703851   691  0f86c70e0000         jna 0x26bfd70471e  <+0x155e>
0x26bfd703857   697  4885ff               REX.W testq rdi,rdi
0x26bfd70385a   69a  0f8419010000         jz 0x26bfd703979  <+0x7b9>
0x26bfd703860   6a0  f34c0fbccf           REX.W tzcntq r9,rdi
0x26bfd703865   6a5  4183c101             addl r9,0x1
0x26bfd703869   6a9  468d248d00000000     leal r12,[r9*4+0x0]
0x26bfd703871   6b1  478bbc23b0300000     movl r15,[r11+r12*1+0x30b0]
0x26bfd703879   6b9  478ba423b0300000     movl r12,[r11+r12*1+0x30b0]
0x26bfd703881   6c1  4585e4               testl r12,r12
0x26bfd703884   6c4  74ba                 jz 0x26bfd703840  <+0x680>
0x26bfd703886   6c6  4183e703             andl r15,0x3
0x26bfd70388a   6ca  468d24fd00000000     leal r12,[r15*8+0x0]
0x26bfd703892   6d2  468d3ccd00000000     leal r15,[r9*8+0x0]
0x26bfd70389a   6da  4f8ba423c8310000     REX.W movq r12,[r11+r12*1+0x31c8]
0x26bfd7038a2   6e2  4183e901             subl r9,0x1
0x26bfd7038a6   6e6  4d8bb388310000       REX.W movq r14,[r11+0x3188]
0x26bfd7038ad   6ed  33c0                 xorl rax,rax
0x26bfd7038af   6ef  4183f940             cmpl r9,0x40
0x26bfd7038b3   6f3  0f92c0               setcl al
0x26bfd7038b6   6f6  438b9c3bd0330000     movl rbx,[r11+r15*1+0x33d0]
0x26bfd7038be   6fe  4963c9               REX.W movsxlq rcx,r9
0x26bfd7038c1   701  49f7d6               REX.W notq r14
0x26bfd7038c4   704  478b8c3b28350000     movl r9,[r11+r15*1+0x3528]
0x26bfd7038cc   70c  48d3e0               REX.W shlq rax, cl
0x26bfd7038cf   70f  4d21e6               REX.W andq r14,r12
0x26bfd7038d2   712  4f8ba43b80360000     REX.W movq r12,[r11+r15*1+0x3680]
0x26bfd7038da   71a  490bc6               REX.W orq rax,r14
0x26bfd7038dd   71d  478bbc3bd8370000     movl r15,[r11+r15*1+0x37d8]
0x26bfd7038e5   725  4c8bf0               REX.W movq r14,rax
0x26bfd7038e8   728  49c1ee08             REX.W shrq r14, 8
0x26bfd7038ec   72c  4c23c8               REX.W andq r9,rax
0x26bfd7038ef   72f  488bd0               REX.W movq rdx,rax
0x26bfd7038f2   732  48c1ea07             REX.W shrq rdx, 7
0x26bfd7038f6   736  4823d8               REX.W andq rbx,rax
0x26bfd7038f9   739  488bc8               REX.W movq rcx,rax
0x26bfd7038fc   73c  48d1e9               REX.W shrq rcx, 1
0x26bfd7038ff   73f  4c23e0               REX.W andq r12,rax
0x26bfd703902   742  488bf0               REX.W movq rsi,rax
0x26bfd703905   745  48c1ee10             REX.W shrq rsi, 16
0x26bfd703909   749  4d23f1               REX.W andq r14,r9
0x26bfd70390c   74c  4c8bc8               REX.W movq r9,rax
0x26bfd70390f   74f  49c1e90e             REX.W shrq r9, 14
0x26bfd703913   753  4823d3               REX.W andq rdx,rbx
0x26bfd703916   756  488bd8               REX.W movq rbx,rax
0x26bfd703919   759  48c1eb06             REX.W shrq rbx, 6
0x26bfd70391d   75d  4c23f8               REX.W andq r15,rax
0x26bfd703920   760  4c8bc0               REX.W movq r8,rax
0x26bfd703923   763  49c1e802             REX.W shrq r8, 2
0x26bfd703927   767  4c21e1               REX.W andq rcx,r12
0x26bfd70392a   76a  4c8be0               REX.W movq r12,rax
0x26bfd70392d   76d  49c1ec18             REX.W shrq r12, 24
0x26bfd703931   771  4923f6               REX.W andq rsi,r14
0x26bfd703934   774  4c8bf0               REX.W movq r14,rax
0x26bfd703937   777  49c1ee15             REX.W shrq r14, 21
0x26bfd70393b   77b  4c23ca               REX.W andq r9,rdx
0x26bfd70393e   77e  488bd0               REX.W movq rdx,rax
0x26bfd703941   781  48c1ea0c             REX.W shrq rdx, 12
0x26bfd703945   785  4923df               REX.W andq rbx,r15
0x26bfd703948   788  4c8bf8               REX.W movq r15,rax
0x26bfd70394b   78b  49c1ef03             REX.W shrq r15, 3
0x26bfd70394f   78f  4c23c1               REX.W andq r8,rcx
0x26bfd703952   792  4c23e6               REX.W andq r12,rsi
0x26bfd703955   795  4d23f1               REX.W andq r14,r9
0x26bfd703958   798  48c1e812             REX.W shrq rax, 18
0x26bfd70395c   79c  4823d3               REX.W andq rdx,rbx
0x26bfd70395f   79f  4d23f8               REX.W andq r15,r8
0x26bfd703962   7a2  4d0be6               REX.W orq r12,r14
0x26bfd703965   7a5  4823c2               REX.W andq rax,rdx
0x26bfd703968   7a8  4d09e7               REX.W orq r15,r12
0x26bfd70396b   7ab  490bc7               REX.W orq rax,r15
0x26bfd70396e   7ae  0f84ccfeffff         jz 0x26bfd703840  <+0x680>
0x26bfd703974   7b4  e91f010000           jmp 0x26bfd703a98  <+0x8d8>
0x26bfd703979   7b9  488b75f0             REX.W movq rsi,[rbp-0x10]
0x26bfd70397d   7bd  e97ef8ffff           jmp 0x26bfd703200  <+0x40>
0x26bfd703982   7c2  418bbb84310000       movl rdi,[r11+0x3184]
0x26bfd703989   7c9  448d04bd00000000     leal r8,[rdi*4+0x0]
0x26bfd703991   7d1  478b8c03b0300000     movl r9,[r11+r8*1+0x30b0]
0x26bfd703999   7d9  478b8403b0300000     movl r8,[r11+r8*1+0x30b0]
0x26bfd7039a1   7e1  4585c0               testl r8,r8
0x26bfd7039a4   7e4  0f8456f8ffff         jz 0x26bfd703200  <+0x40>
0x26bfd7039aa   7ea  4183e103             andl r9,0x3
0x26bfd7039ae   7ee  468d04cd00000000     leal r8,[r9*8+0x0]
0x26bfd7039b6   7f6  448d0cfd00000000     leal r9,[rdi*8+0x0]
0x26bfd7039be   7fe  4f8b8403c8310000     REX.W movq r8,[r11+r8*1+0x31c8]
0x26bfd7039c6   806  83ef01               subl rdi,0x1
0x26bfd7039c9   809  4d8ba388310000       REX.W movq r12,[r11+0x3188]
0x26bfd7039d0   810  4533ff               xorl r15,r15
0x26bfd7039d3   813  83ff40               cmpl rdi,0x40
0x26bfd7039d6   816  410f92c7             setcl r15l
0x26bfd7039da   81a  478bb40bd0330000     movl r14,[r11+r9*1+0x33d0]
0x26bfd7039e2   822  4863cf               REX.W movsxlq rcx,rdi
0x26bfd7039e5   825  49f7d4               REX.W notq r12
0x26bfd7039e8   828  438bbc0b28350000     movl rdi,[r11+r9*1+0x3528]
0x26bfd7039f0   830  49d3e7               REX.W shlq r15, cl
0x26bfd7039f3   833  4d23e0               REX.W andq r12,r8
0x26bfd7039f6   836  4f8b840b80360000     REX.W movq r8,[r11+r9*1+0x3680]
0x26bfd7039fe   83e  4d09e7               REX.W orq r15,r12
0x26bfd703a01   841  478b8c0bd8370000     movl r9,[r11+r9*1+0x37d8]
0x26bfd703a09   849  4d8be7               REX.W movq r12,r15
0x26bfd703a0c   84c  49c1ec08             REX.W shrq r12, 8
0x26bfd703a10   850  4923ff               REX.W andq rdi,r15
0x26bfd703a13   853  498bc7               REX.W movq rax,r15
0x26bfd703a16   856  48c1e807             REX.W shrq rax, 7
0x26bfd703a1a   85a  4d23f7               REX.W andq r14,r15
0x26bfd703a1d   85d  498bdf               REX.W movq rbx,r15
0x26bfd703a20   860  48d1eb               REX.W shrq rbx, 1
0x26bfd703a23   863  4d23c7               REX.W andq r8,r15
0x26bfd703a26   866  498bd7               REX.W movq rdx,r15
0x26bfd703a29   869  48c1ea10             REX.W shrq rdx, 16
0x26bfd703a2d   86d  4c23e7               REX.W andq r12,rdi
0x26bfd703a30   870  498bff               REX.W movq rdi,r15
0x26bfd703a33   873  48c1ef0e             REX.W shrq rdi, 14
0x26bfd703a37   877  4923c6               REX.W andq rax,r14
0x26bfd703a3a   87a  4d8bf7               REX.W movq r14,r15
0x26bfd703a3d   87d  49c1ee06             REX.W shrq r14, 6
0x26bfd703a41   881  4d23cf               REX.W andq r9,r15
0x26bfd703a44   884  498bcf               REX.W movq rcx,r15
0x26bfd703a47   887  48c1e902             REX.W shrq rcx, 2
0x26bfd703a4b   88b  4923d8               REX.W andq rbx,r8
0x26bfd703a4e   88e  4d8bc7               REX.W movq r8,r15
0x26bfd703a51   891  49c1e818             REX.W shrq r8, 24
0x26bfd703a55   895  4c21e2               REX.W andq rdx,r12
0x26bfd703a58   898  4d8be7               REX.W movq r12,r15
0x26bfd703a5b   89b  49c1ec15             REX.W shrq r12, 21
0x26bfd703a5f   89f  4823f8               REX.W andq rdi,rax
0x26bfd703a62   8a2  498bc7               REX.W movq rax,r15
0x26bfd703a65   8a5  48c1e80c             REX.W shrq rax, 12
0x26bfd703a69   8a9  4d23f1               REX.W andq r14,r9
0x26bfd703a6c   8ac  4d8bcf               REX.W movq r9,r15
0x26bfd703a6f   8af  49c1e903             REX.W shrq r9, 3
0x26bfd703a73   8b3  4823cb               REX.W andq rcx,rbx
0x26bfd703a76   8b6  4c23c2               REX.W andq r8,rdx
0x26bfd703a79   8b9  4c23e7               REX.W andq r12,rdi
0x26bfd703a7c   8bc  49c1ef12             REX.W shrq r15, 18
0x26bfd703a80   8c0  4923c6               REX.W andq rax,r14
0x26bfd703a83   8c3  4c23c9               REX.W andq r9,rcx
0x26bfd703a86   8c6  4d09e0               REX.W orq r8,r12
0x26bfd703a89   8c9  4c23f8               REX.W andq r15,rax
0x26bfd703a8c   8cc  4d0bc8               REX.W orq r9,r8
0x26bfd703a8f   8cf  4d0bf9               REX.W orq r15,r9
0x26bfd703a92   8d2  0f8468f7ffff         jz 0x26bfd703200  <+0x40>
0x26bfd703a98   8d8  4183bb8431000000     cmpl [r11+0x3184],0x0
0x26bfd703aa0   8e0  0f85a1040000         jnz 0x26bfd703f47  <+0xd87>
0x26bfd703aa6   8e6  418bbb64310000       movl rdi,[r11+0x3164]
0x26bfd703aad   8ed  448d04fd00000000     leal r8,[rdi*8+0x0]
0x26bfd703ab5   8f5  4f8b8403c8310000     REX.W movq r8,[r11+r8*1+0x31c8]
0x26bfd703abd   8fd  4d8bc8               REX.W movq r9,r8
0x26bfd703ac0   900  4c8b45a8             REX.W movq r8,[rbp-0x58]
0x26bfd703ac4   904  e941000000           jmp 0x26bfd703b0a  <+0x94a>
0x26bfd703ac9   909  660f1f840000000000   nop
0x26bfd703ad2   912  660f1f840000000000   nop
0x26bfd703adb   91b  660f1f840000000000   nop
0x26bfd703ae4   924  660f1f840000000000   nop
0x26bfd703aed   92d  660f1f840000000000   nop
0x26bfd703af6   936  660f1f840000000000   nop
0x26bfd703aff   93f  90                   nop
0x26bfd703b00   940  4d8d61ff             REX.W leaq r12,[r9-0x1]
0x26bfd703b04   944  4d23e1               REX.W andq r12,r9
0x26bfd703b07   947  4d89e1               REX.W movq r9,r12
0x26bfd703b0a   94a  493b20               REX.W cmpq rsp,[r8]
0x26bfd703b0d   94d  0f86250c0000         jna 0x26bfd704738  <+0x1578>
0x26bfd703b13   953  4d85c9               REX.W testq r9,r9
0x26bfd703b16   956  0f844c010000         jz 0x26bfd703c68  <+0xaa8>
0x26bfd703b1c   95c  f34d0fbce1           REX.W tzcntq r12,r9
0x26bfd703b21   961  4183c401             addl r12,0x1
0x26bfd703b25   965  468d3ca500000000     leal r15,[r12*4+0x0]
0x26bfd703b2d   96d  478bb43bb0300000     movl r14,[r11+r15*1+0x30b0]
0x26bfd703b35   975  4183e603             andl r14,0x3
0x26bfd703b39   979  413bfe               cmpl rdi,r14
0x26bfd703b3c   97c  75c2                 jnz 0x26bfd703b00  <+0x940>
0x26bfd703b3e   97e  478bb43bb0300000     movl r14,[r11+r15*1+0x30b0]
0x26bfd703b46   986  4585f6               testl r14,r14
0x26bfd703b49   989  74b5                 jz 0x26bfd703b00  <+0x940>
0x26bfd703b4b   98b  478bb43bb0300000     movl r14,[r11+r15*1+0x30b0]
0x26bfd703b53   993  478bbc3bb0300000     movl r15,[r11+r15*1+0x30b0]
0x26bfd703b5b   99b  4585ff               testl r15,r15
0x26bfd703b5e   99e  0f84ee000000         jz 0x26bfd703c52  <+0xa92>
0x26bfd703b64   9a4  4183e603             andl r14,0x3
0x26bfd703b68   9a8  468d3cf500000000     leal r15,[r14*8+0x0]
0x26bfd703b70   9b0  468d34e500000000     leal r14,[r12*8+0x0]
0x26bfd703b78   9b8  4f8bbc3bc8310000     REX.W movq r15,[r11+r15*1+0x31c8]
0x26bfd703b80   9c0  4183ec01             subl r12,0x1
0x26bfd703b84   9c4  498b8388310000       REX.W movq rax,[r11+0x3188]
0x26bfd703b8b   9cb  33db                 xorl rbx,rbx
0x26bfd703b8d   9cd  4183fc40             cmpl r12,0x40
0x26bfd703b91   9d1  0f92c3               setcl bl
0x26bfd703b94   9d4  438b9433d0330000     movl rdx,[r11+r14*1+0x33d0]
0x26bfd703b9c   9dc  4963cc               REX.W movsxlq rcx,r12
0x26bfd703b9f   9df  48f7d0               REX.W notq rax
0x26bfd703ba2   9e2  478ba43328350000     movl r12,[r11+r14*1+0x3528]
0x26bfd703baa   9ea  48d3e3               REX.W shlq rbx, cl
0x26bfd703bad   9ed  4923c7               REX.W andq rax,r15
0x26bfd703bb0   9f0  4f8bbc3380360000     REX.W movq r15,[r11+r14*1+0x3680]
0x26bfd703bb8   9f8  480bd8               REX.W orq rbx,rax
0x26bfd703bbb   9fb  478bb433d8370000     movl r14,[r11+r14*1+0x37d8]
0x26bfd703bc3   a03  488bc3               REX.W movq rax,rbx
0x26bfd703bc6   a06  48c1e808             REX.W shrq rax, 8
0x26bfd703bca   a0a  4c23e3               REX.W andq r12,rbx
0x26bfd703bcd   a0d  488bcb               REX.W movq rcx,rbx
0x26bfd703bd0   a10  48c1e907             REX.W shrq rcx, 7
0x26bfd703bd4   a14  4823d3               REX.W andq rdx,rbx
0x26bfd703bd7   a17  488bf3               REX.W movq rsi,rbx
0x26bfd703bda   a1a  48d1ee               REX.W shrq rsi, 1
0x26bfd703bdd   a1d  4c23fb               REX.W andq r15,rbx
0x26bfd703be0   a20  4c8bc3               REX.W movq r8,rbx
0x26bfd703be3   a23  49c1e810             REX.W shrq r8, 16
0x26bfd703be7   a27  4c21e0               REX.W andq rax,r12
0x26bfd703bea   a2a  4c8be3               REX.W movq r12,rbx
0x26bfd703bed   a2d  49c1ec0e             REX.W shrq r12, 14
0x26bfd703bf1   a31  4823ca               REX.W andq rcx,rdx
0x26bfd703bf4   a34  488bd3               REX.W movq rdx,rbx
0x26bfd703bf7   a37  48c1ea06             REX.W shrq rdx, 6
0x26bfd703bfb   a3b  4c23f3               REX.W andq r14,rbx
0x26bfd703bfe   a3e  4c8bdb               REX.W movq r11,rbx
0x26bfd703c01   a41  49c1eb02             REX.W shrq r11, 2
0x26bfd703c05   a45  4923f7               REX.W andq rsi,r15
0x26bfd703c08   a48  4c8bfb               REX.W movq r15,rbx
0x26bfd703c0b   a4b  49c1ef18             REX.W shrq r15, 24
0x26bfd703c0f   a4f  4c23c0               REX.W andq r8,rax
0x26bfd703c12   a52  488bc3               REX.W movq rax,rbx
0x26bfd703c15   a55  48c1e815             REX.W shrq rax, 21
0x26bfd703c19   a59  4c23e1               REX.W andq r12,rcx
0x26bfd703c1c   a5c  488bcb               REX.W movq rcx,rbx
0x26bfd703c1f   a5f  48c1e90c             REX.W shrq rcx, 12
0x26bfd703c23   a63  4923d6               REX.W andq rdx,r14
0x26bfd703c26   a66  4c8bf3               REX.W movq r14,rbx
0x26bfd703c29   a69  49c1ee03             REX.W shrq r14, 3
0x26bfd703c2d   a6d  4c23de               REX.W andq r11,rsi
0x26bfd703c30   a70  4d23f8               REX.W andq r15,r8
0x26bfd703c33   a73  4c21e0               REX.W andq rax,r12
0x26bfd703c36   a76  48c1eb12             REX.W shrq rbx, 18
0x26bfd703c3a   a7a  4823ca               REX.W andq rcx,rdx
0x26bfd703c3d   a7d  4d23f3               REX.W andq r14,r11
0x26bfd703c40   a80  4c0bf8               REX.W orq r15,rax
0x26bfd703c43   a83  4823d9               REX.W andq rbx,rcx
0x26bfd703c46   a86  4d0bf7               REX.W orq r14,r15
0x26bfd703c49   a89  490bde               REX.W orq rbx,r14
0x26bfd703c4c   a8c  0f850d000000         jnz 0x26bfd703c5f  <+0xa9f>
0x26bfd703c52   a92  4c8b45a8             REX.W movq r8,[rbp-0x58]
0x26bfd703c56   a96  4c8b5d88             REX.W movq r11,[rbp-0x78]
0x26bfd703c5a   a9a  e9a1feffff           jmp 0x26bfd703b00  <+0x940>
0x26bfd703c5f   a9f  4c8b5d88             REX.W movq r11,[rbp-0x78]
0x26bfd703c63   aa3  e9df020000           jmp 0x26bfd703f47  <+0xd87>
0x26bfd703c68   aa8  498bfb               REX.W movq rdi,r11
0x26bfd703c6b   aab  4c8b8fd0310000       REX.W movq r9,[rdi+0x31d0]
0x26bfd703c72   ab2  e917000000           jmp 0x26bfd703c8e  <+0xace>
0x26bfd703c77   ab7  660f1f840000000000   nop
0x26bfd703c80   ac0  4d8d41ff             REX.W leaq r8,[r9-0x1]
0x26bfd703c84   ac4  4d23c1               REX.W andq r8,r9
0x26bfd703c87   ac7  4d8bc8               REX.W movq r9,r8
0x26bfd703c8a   aca  4c8b45a8             REX.W movq r8,[rbp-0x58]
0x26bfd703c8e   ace  493b20               REX.W cmpq rsp,[r8]
0x26bfd703c91   ad1  0f86c20a0000         jna 0x26bfd704759  <+0x1599>
0x26bfd703c97   ad7  4d85c9               REX.W testq r9,r9
0x26bfd703c9a   ada  0f841f010000         jz 0x26bfd703dbf  <+0xbff>
0x26bfd703ca0   ae0  f34d0fbcd9           REX.W tzcntq r11,r9
0x26bfd703ca5   ae5  4183c301             addl r11,0x1
0x26bfd703ca9   ae9  468d249d00000000     leal r12,[r11*4+0x0]
0x26bfd703cb1   af1  468bbc27b0300000     movl r15,[rdi+r12*1+0x30b0]
0x26bfd703cb9   af9  468ba427b0300000     movl r12,[rdi+r12*1+0x30b0]
0x26bfd703cc1   b01  4585e4               testl r12,r12
0x26bfd703cc4   b04  74ba                 jz 0x26bfd703c80  <+0xac0>
0x26bfd703cc6   b06  4183e703             andl r15,0x3
0x26bfd703cca   b0a  468d24fd00000000     leal r12,[r15*8+0x0]
0x26bfd703cd2   b12  468d3cdd00000000     leal r15,[r11*8+0x0]
0x26bfd703cda   b1a  4e8ba427c8310000     REX.W movq r12,[rdi+r12*1+0x31c8]
0x26bfd703ce2   b22  4183eb01             subl r11,0x1
0x26bfd703ce6   b26  4c8bb788310000       REX.W movq r14,[rdi+0x3188]
0x26bfd703ced   b2d  33c0                 xorl rax,rax
0x26bfd703cef   b2f  4183fb40             cmpl r11,0x40
0x26bfd703cf3   b33  0f92c0               setcl al
0x26bfd703cf6   b36  428b9c3fd0330000     movl rbx,[rdi+r15*1+0x33d0]
0x26bfd703cfe   b3e  4963cb               REX.W movsxlq rcx,r11
0x26bfd703d01   b41  49f7d6               REX.W notq r14
0x26bfd703d04   b44  468b9c3f28350000     movl r11,[rdi+r15*1+0x3528]
0x26bfd703d0c   b4c  48d3e0               REX.W shlq rax, cl
0x26bfd703d0f   b4f  4d21e6               REX.W andq r14,r12
0x26bfd703d12   b52  4e8ba43f80360000     REX.W movq r12,[rdi+r15*1+0x3680]
0x26bfd703d1a   b5a  490bc6               REX.W orq rax,r14
0x26bfd703d1d   b5d  468bbc3fd8370000     movl r15,[rdi+r15*1+0x37d8]
0x26bfd703d25   b65  4c8bf0               REX.W movq r14,rax
0x26bfd703d28   b68  49c1ee08             REX.W shrq r14, 8
0x26bfd703d2c   b6c  4c23d8               REX.W andq r11,rax
0x26bfd703d2f   b6f  488bd0               REX.W movq rdx,rax
0x26bfd703d32   b72  48c1ea07             REX.W shrq rdx, 7
0x26bfd703d36   b76  4823d8               REX.W andq rbx,rax
0x26bfd703d39   b79  488bc8               REX.W movq rcx,rax
0x26bfd703d3c   b7c  48d1e9               REX.W shrq rcx, 1
0x26bfd703d3f   b7f  4c23e0               REX.W andq r12,rax
0x26bfd703d42   b82  488bf0               REX.W movq rsi,rax
0x26bfd703d45   b85  48c1ee10             REX.W shrq rsi, 16
0x26bfd703d49   b89  4d23f3               REX.W andq r14,r11
0x26bfd703d4c   b8c  4c8bd8               REX.W movq r11,rax
0x26bfd703d4f   b8f  49c1eb0e             REX.W shrq r11, 14
0x26bfd703d53   b93  4823d3               REX.W andq rdx,rbx
0x26bfd703d56   b96  488bd8               REX.W movq rbx,rax
0x26bfd703d59   b99  48c1eb06             REX.W shrq rbx, 6
0x26bfd703d5d   b9d  4c23f8               REX.W andq r15,rax
0x26bfd703d60   ba0  4c8bc0               REX.W movq r8,rax
0x26bfd703d63   ba3  49c1e802             REX.W shrq r8, 2
0x26bfd703d67   ba7  4c21e1               REX.W andq rcx,r12
0x26bfd703d6a   baa  4c8be0               REX.W movq r12,rax
0x26bfd703d6d   bad  49c1ec18             REX.W shrq r12, 24
0x26bfd703d71   bb1  4923f6               REX.W andq rsi,r14
0x26bfd703d74   bb4  4c8bf0               REX.W movq r14,rax
0x26bfd703d77   bb7  49c1ee15             REX.W shrq r14, 21
0x26bfd703d7b   bbb  4c23da               REX.W andq r11,rdx
0x26bfd703d7e   bbe  488bd0               REX.W movq rdx,rax
0x26bfd703d81   bc1  48c1ea0c             REX.W shrq rdx, 12
0x26bfd703d85   bc5  4923df               REX.W andq rbx,r15
0x26bfd703d88   bc8  4c8bf8               REX.W movq r15,rax
0x26bfd703d8b   bcb  49c1ef03             REX.W shrq r15, 3
0x26bfd703d8f   bcf  4c23c1               REX.W andq r8,rcx
0x26bfd703d92   bd2  4c23e6               REX.W andq r12,rsi
0x26bfd703d95   bd5  4d23f3               REX.W andq r14,r11
0x26bfd703d98   bd8  48c1e812             REX.W shrq rax, 18
0x26bfd703d9c   bdc  4823d3               REX.W andq rdx,rbx
0x26bfd703d9f   bdf  4d23f8               REX.W andq r15,r8
0x26bfd703da2   be2  4d0be6               REX.W orq r12,r14
0x26bfd703da5   be5  4823c2               REX.W andq rax,rdx
0x26bfd703da8   be8  4d09e7               REX.W orq r15,r12
0x26bfd703dab   beb  490bc7               REX.W orq rax,r15
0x26bfd703dae   bee  0f84ccfeffff         jz 0x26bfd703c80  <+0xac0>
0x26bfd703db4   bf4  41b801000000         movl r8,0x1
0x26bfd703dba   bfa  e992010000           jmp 0x26bfd703f51  <+0xd91>
0x26bfd703dbf   bff  4c8b8fd8310000       REX.W movq r9,[rdi+0x31d8]
0x26bfd703dc6   c06  e943000000           jmp 0x26bfd703e0e  <+0xc4e>
0x26bfd703dcb   c0b  660f1f840000000000   nop
0x26bfd703dd4   c14  660f1f840000000000   nop
0x26bfd703ddd   c1d  660f1f840000000000   nop
0x26bfd703de6   c26  660f1f840000000000   nop
0x26bfd703def   c2f  660f1f840000000000   nop
0x26bfd703df8   c38  0f1f840000000000     nop
0x26bfd703e00   c40  4d8d41ff             REX.W leaq r8,[r9-0x1]
0x26bfd703e04   c44  4d23c1               REX.W andq r8,r9
0x26bfd703e07   c47  4d8bc8               REX.W movq r9,r8
0x26bfd703e0a   c4a  4c8b45a8             REX.W movq r8,[rbp-0x58]
0x26bfd703e0e   c4e  493b20               REX.W cmpq rsp,[r8]
0x26bfd703e11   c51  0f865c090000         jna 0x26bfd704773  <+0x15b3>
0x26bfd703e17   c57  4d85c9               REX.W testq r9,r9
0x26bfd703e1a   c5a  0f841f010000         jz 0x26bfd703f3f  <+0xd7f>
0x26bfd703e20   c60  f34d0fbcd9           REX.W tzcntq r11,r9
0x26bfd703e25   c65  4183c301             addl r11,0x1
0x26bfd703e29   c69  468d249d00000000     leal r12,[r11*4+0x0]
0x26bfd703e31   c71  468bbc27b0300000     movl r15,[rdi+r12*1+0x30b0]
0x26bfd703e39   c79  468ba427b0300000     movl r12,[rdi+r12*1+0x30b0]
0x26bfd703e41   c81  4585e4               testl r12,r12
0x26bfd703e44   c84  74ba                 jz 0x26bfd703e00  <+0xc40>
0x26bfd703e46   c86  4183e703             andl r15,0x3
0x26bfd703e4a   c8a  468d24fd00000000     leal r12,[r15*8+0x0]
0x26bfd703e52   c92  468d3cdd00000000     leal r15,[r11*8+0x0]
0x26bfd703e5a   c9a  4e8ba427c8310000     REX.W movq r12,[rdi+r12*1+0x31c8]
0x26bfd703e62   ca2  4183eb01             subl r11,0x1
0x26bfd703e66   ca6  4c8bb788310000       REX.W movq r14,[rdi+0x3188]
0x26bfd703e6d   cad  33c0                 xorl rax,rax
0x26bfd703e6f   caf  4183fb40             cmpl r11,0x40
0x26bfd703e73   cb3  0f92c0               setcl al
0x26bfd703e76   cb6  428b9c3fd0330000     movl rbx,[rdi+r15*1+0x33d0]
0x26bfd703e7e   cbe  4963cb               REX.W movsxlq rcx,r11
0x26bfd703e81   cc1  49f7d6               REX.W notq r14
0x26bfd703e84   cc4  468b9c3f28350000     movl r11,[rdi+r15*1+0x3528]
0x26bfd703e8c   ccc  48d3e0               REX.W shlq rax, cl
0x26bfd703e8f   ccf  4d21e6               REX.W andq r14,r12
0x26bfd703e92   cd2  4e8ba43f80360000     REX.W movq r12,[rdi+r15*1+0x3680]
0x26bfd703e9a   cda  490bc6               REX.W orq rax,r14
0x26bfd703e9d   cdd  468bbc3fd8370000     movl r15,[rdi+r15*1+0x37d8]
0x26bfd703ea5   ce5  4c8bf0               REX.W movq r14,rax
0x26bfd703ea8   ce8  49c1ee08             REX.W shrq r14, 8
0x26bfd703eac   cec  4c23d8               REX.W andq r11,rax
0x26bfd703eaf   cef  488bd0               REX.W movq rdx,rax
0x26bfd703eb2   cf2  48c1ea07             REX.W shrq rdx, 7
0x26bfd703eb6   cf6  4823d8               REX.W andq rbx,rax
0x26bfd703eb9   cf9  488bc8               REX.W movq rcx,rax
0x26bfd703ebc   cfc  48d1e9               REX.W shrq rcx, 1
0x26bfd703ebf   cff  4c23e0               REX.W andq r12,rax
0x26bfd703ec2   d02  488bf0               REX.W movq rsi,rax
0x26bfd703ec5   d05  48c1ee10             REX.W shrq rsi, 16
0x26bfd703ec9   d09  4d23f3               REX.W andq r14,r11
0x26bfd703ecc   d0c  4c8bd8               REX.W movq r11,rax
0x26bfd703ecf   d0f  49c1eb0e             REX.W shrq r11, 14
0x26bfd703ed3   d13  4823d3               REX.W andq rdx,rbx
0x26bfd703ed6   d16  488bd8               REX.W movq rbx,rax
0x26bfd703ed9   d19  48c1eb06             REX.W shrq rbx, 6
0x26bfd703edd   d1d  4c23f8               REX.W andq r15,rax
0x26bfd703ee0   d20  4c8bc0               REX.W movq r8,rax
0x26bfd703ee3   d23  49c1e802             REX.W shrq r8, 2
0x26bfd703ee7   d27  4c21e1               REX.W andq rcx,r12
0x26bfd703eea   d2a  4c8be0               REX.W movq r12,rax
0x26bfd703eed   d2d  49c1ec18             REX.W shrq r12, 24
0x26bfd703ef1   d31  4923f6               REX.W andq rsi,r14
0x26bfd703ef4   d34  4c8bf0               REX.W movq r14,rax
0x26bfd703ef7   d37  49c1ee15             REX.W shrq r14, 21
0x26bfd703efb   d3b  4c23da               REX.W andq r11,rdx
0x26bfd703efe   d3e  488bd0               REX.W movq rdx,rax
0x26bfd703f01   d41  48c1ea0c             REX.W shrq rdx, 12
0x26bfd703f05   d45  4923df               REX.W andq rbx,r15
0x26bfd703f08   d48  4c8bf8               REX.W movq r15,rax
0x26bfd703f0b   d4b  49c1ef03             REX.W shrq r15, 3
0x26bfd703f0f   d4f  4c23c1               REX.W andq r8,rcx
0x26bfd703f12   d52  4c23e6               REX.W andq r12,rsi
0x26bfd703f15   d55  4d23f3               REX.W andq r14,r11
0x26bfd703f18   d58  48c1e812             REX.W shrq rax, 18
0x26bfd703f1c   d5c  4823d3               REX.W andq rdx,rbx
0x26bfd703f1f   d5f  4d23f8               REX.W andq r15,r8
0x26bfd703f22   d62  4d0be6               REX.W orq r12,r14
0x26bfd703f25   d65  4823c2               REX.W andq rax,rdx
0x26bfd703f28   d68  4d09e7               REX.W orq r15,r12
0x26bfd703f2b   d6b  490bc7               REX.W orq rax,r15
0x26bfd703f2e   d6e  0f84ccfeffff         jz 0x26bfd703e00  <+0xc40>
0x26bfd703f34   d74  41b802000000         movl r8,0x2
0x26bfd703f3a   d7a  e912000000           jmp 0x26bfd703f51  <+0xd91>
0x26bfd703f3f   d7f  4533c0               xorl r8,r8
0x26bfd703f42   d82  e90a000000           jmp 0x26bfd703f51  <+0xd91>
0x26bfd703f47   d87  458b8364310000       movl r8,[r11+0x3164]
0x26bfd703f4e   d8e  498bfb               REX.W movq rdi,r11
0x26bfd703f51   d91  4585c0               testl r8,r8
0x26bfd703f54   d94  0f850d000000         jnz 0x26bfd703f67  <+0xda7>
0x26bfd703f5a   d9a  c5f957c0             vxorpd xmm0,xmm0,xmm0
0x26bfd703f5e   d9e  c5f928c8             vmovapd xmm1,xmm0
0x26bfd703f62   da2  e91c000000           jmp 0x26bfd703f83  <+0xdc3>
0x26bfd703f67   da7  418bc8               movl rcx,r8
0x26bfd703f6a   daa  41b801000000         movl r8,0x1
0x26bfd703f70   db0  41d3e0               shll r8, cl
0x26bfd703f73   db3  41d1f8               sarl r8, 1
0x26bfd703f76   db6  c4c1032ac8           vcvtlsi2sd xmm1,xmm15,r8
0x26bfd703f7b   dbb  c5f957c0             vxorpd xmm0,xmm0,xmm0
0x26bfd703f7f   dbf  c5f358c8             vaddsd xmm1,xmm1,xmm0
0x26bfd703f83   dc3  c5fb114dd8           vmovsd [rbp-0x28],xmm1
0x26bfd703f88   dc8  837f0c00             cmpl [rdi+0xc],0x0
0x26bfd703f8c   dcc  0f8509000000         jnz 0x26bfd703f9b  <+0xddb>
0x26bfd703f92   dd2  488b75f0             REX.W movq rsi,[rbp-0x10]
0x26bfd703f96   dd6  e95f000000           jmp 0x26bfd703ffa  <+0xe3a>
0x26bfd703f9b   ddb  448b4708             movl r8,[rdi+0x8]
0x26bfd703f9f   ddf  448b4f30             movl r9,[rdi+0x30]
0x26bfd703fa3   de3  468b0c0f             movl r9,[rdi+r9*1]
0x26bfd703fa7   de7  4c8945d0             REX.W movq [rbp-0x30],r8
0x26bfd703fab   deb  453bc1               cmpl r8,r9
0x26bfd703fae   dee  0f8409000000         jz 0x26bfd703fbd  <+0xdfd>
0x26bfd703fb4   df4  488b75f0             REX.W movq rsi,[rbp-0x10]
0x26bfd703fb8   df8  e914000000           jmp 0x26bfd703fd1  <+0xe11>
0x26bfd703fbd   dfd  488b75f0             REX.W movq rsi,[rbp-0x10]
0x26bfd703fc1   e01  e8fae0ffff           call 0x26bfd7020c0  (jump table)
0x26bfd703fc6   e06  488b75f0             REX.W movq rsi,[rbp-0x10]
0x26bfd703fca   e0a  4c8b463f             REX.W movq r8,[rsi+0x3f]
0x26bfd703fce   e0e  498bf8               REX.W movq rdi,r8
0x26bfd703fd1   e11  448b4730             movl r8,[rdi+0x30]
0x26bfd703fd5   e15  448b4dd0             movl r9,[rbp-0x30]
0x26bfd703fd9   e19  478d0488             leal r8,[r8+r9*4]
0x26bfd703fdd   e1d  41c74438082f000000   movl [r8+rdi*1+0x8],0x2f
0x26bfd703fe6   e26  448b9f6c310000       movl r11,[rdi+0x316c]
0x26bfd703fed   e2d  45895c380c           movl [r8+rdi*1+0xc],r11
0x26bfd703ff2   e32  458d4102             leal r8,[r9+0x2]
0x26bfd703ff6   e36  44894708             movl [rdi+0x8],r8
0x26bfd703ffa   e3a  c5fb104dd8           vmovsd xmm1,[rbp-0x28]
0x26bfd703fff   e3f  c463010bf90b         vroundsd xmm15,xmm15,xmm1,0xb
0x26bfd704005   e45  c461fb2cc1           vcvttsd2siq r8,xmm1
0x26bfd70400a   e4a  c4c1832ac0           vcvtqsi2sd xmm0,xmm15,r8
0x26bfd70400f   e4f  c4c17bc2c700         vcmpsd xmm0,xmm0,xmm15, (eq)
0x26bfd704015   e55  c4c1f97ec1           vmovq r9,xmm0
0x26bfd70401a   e5a  4183e101             andl r9,0x1
0x26bfd70401e   e5e  4d85c9               REX.W testq r9,r9
0x26bfd704021   e61  0f8466070000         jz 0x26bfd70478d  <+0x15cd>
0x26bfd704027   e67  4489876c310000       movl [rdi+0x316c],r8
0x26bfd70402e   e6e  837f0c00             cmpl [rdi+0xc],0x0
0x26bfd704032   e72  0f8452000000         jz 0x26bfd70408a  <+0xeca>
0x26bfd704038   e78  448b4708             movl r8,[rdi+0x8]
0x26bfd70403c   e7c  448b4f30             movl r9,[rdi+0x30]
0x26bfd704040   e80  468b0c0f             movl r9,[rdi+r9*1]
0x26bfd704044   e84  4c8945d8             REX.W movq [rbp-0x28],r8
0x26bfd704048   e88  453bc1               cmpl r8,r9
0x26bfd70404b   e8b  0f8510000000         jnz 0x26bfd704061  <+0xea1>
0x26bfd704051   e91  e86ae0ffff           call 0x26bfd7020c0  (jump table)
0x26bfd704056   e96  488b75f0             REX.W movq rsi,[rbp-0x10]
0x26bfd70405a   e9a  4c8b463f             REX.W movq r8,[rsi+0x3f]
0x26bfd70405e   e9e  498bf8               REX.W movq rdi,r8
0x26bfd704061   ea1  448b4730             movl r8,[rdi+0x30]
0x26bfd704065   ea5  448b4dd8             movl r9,[rbp-0x28]
0x26bfd704069   ea9  478d0488             leal r8,[r8+r9*4]
0x26bfd70406d   ead  41c74438082e000000   movl [r8+rdi*1+0x8],0x2e
0x26bfd704076   eb6  448b9f68310000       movl r11,[rdi+0x3168]
0x26bfd70407d   ebd  45895c380c           movl [r8+rdi*1+0xc],r11
0x26bfd704082   ec2  458d4102             leal r8,[r9+0x2]
0x26bfd704086   ec6  44894708             movl [rdi+0x8],r8
0x26bfd70408a   eca  c7876831000001000000 movl [rdi+0x3168],0x1
0x26bfd704094   ed4  4c8bdf               REX.W movq r11,rdi
0x26bfd704097   ed7  e964f1ffff           jmp 0x26bfd703200  <+0x40>
0x26bfd70409c   edc  4183bb6831000000     cmpl [r11+0x3168],0x0
0x26bfd7040a4   ee4  0f8576000000         jnz 0x26bfd704120  <+0xf60>
0x26bfd7040aa   eea  4183bb6831000000     cmpl [r11+0x3168],0x0
0x26bfd7040b2   ef2  0f8568000000         jnz 0x26bfd704120  <+0xf60>
0x26bfd7040b8   ef8  41837b0c00           cmpl [r11+0xc],0x0
0x26bfd7040bd   efd  0f8452000000         jz 0x26bfd704115  <+0xf55>
0x26bfd7040c3   f03  418b7b08             movl rdi,[r11+0x8]
0x26bfd7040c7   f07  458b4330             movl r8,[r11+0x30]
0x26bfd7040cb   f0b  478b0403             movl r8,[r11+r8*1]
0x26bfd7040cf   f0f  48897dd8             REX.W movq [rbp-0x28],rdi
0x26bfd7040d3   f13  413bf8               cmpl rdi,r8
0x26bfd7040d6   f16  0f8510000000         jnz 0x26bfd7040ec  <+0xf2c>
0x26bfd7040dc   f1c  e8dfdfffff           call 0x26bfd7020c0  (jump table)
0x26bfd7040e1   f21  488b75f0             REX.W movq rsi,[rbp-0x10]
0x26bfd7040e5   f25  4c8b463f             REX.W movq r8,[rsi+0x3f]
0x26bfd7040e9   f29  4d8bd8               REX.W movq r11,r8
0x26bfd7040ec   f2c  418b7b30             movl rdi,[r11+0x30]
0x26bfd7040f0   f30  448b45d8             movl r8,[rbp-0x28]
0x26bfd7040f4   f34  428d3c87             leal rdi,[rdi+r8*4]
0x26bfd7040f8   f38  42c7441f082e000000   movl [rdi+r11*1+0x8],0x2e
0x26bfd704101   f41  458b8b68310000       movl r9,[r11+0x3168]
0x26bfd704108   f48  46894c1f0c           movl [rdi+r11*1+0xc],r9
0x26bfd70410d   f4d  418d7802             leal rdi,[r8+0x2]
0x26bfd704111   f51  41897b08             movl [r11+0x8],rdi
0x26bfd704115   f55  41c7836831000002000000 movl [r11+0x3168],0x2
0x26bfd704120   f60  4c8b25e7f0ffff       REX.W movq r12,[rip+0xfffff0e7]
0x26bfd704127   f67  448b45e8             movl r8,[rbp-0x18]
0x26bfd70412b   f6b  488b7da8             REX.W movq rdi,[rbp-0x58]
0x26bfd70412f   f6f  448b4de0             movl r9,[rbp-0x20]
0x26bfd704133   f73  453bc8               cmpl r9,r8
0x26bfd704136   f76  0f8552050000         jnz 0x26bfd70468e  <+0x14ce>
0x26bfd70413c   f7c  41bf01000000         movl r15,0x1
0x26bfd704142   f82  e93d000000           jmp 0x26bfd704184  <+0xfc4>
0x26bfd704147   f87  660f1f840000000000   nop
0x26bfd704150   f90  660f1f840000000000   nop
0x26bfd704159   f99  660f1f840000000000   nop
0x26bfd704162   fa2  660f1f840000000000   nop
0x26bfd70416b   fab  660f1f840000000000   nop
0x26bfd704174   fb4  660f1f840000000000   nop
0x26bfd70417d   fbd  0f1f00               nop
0x26bfd704180   fc0  4183c701             addl r15,0x1
0x26bfd704184   fc4  483b27               REX.W cmpq rsp,[rdi]
0x26bfd704187   fc7  0f8640060000         jna 0x26bfd7047cd  <+0x160d>
0x26bfd70418d   fcd  4539bb70310000       cmpl [r11+0x3170],r15
0x26bfd704194   fd4  0f8c70040000         jl 0x26bfd70460a  <+0x144a>
0x26bfd70419a   fda  4183bb6831000000     cmpl [r11+0x3168],0x0
0x26bfd7041a2   fe2  75dc                 jnz 0x26bfd704180  <+0xfc0>
0x26bfd7041a4   fe4  4539bb5c310000       cmpl [r11+0x315c],r15
0x26bfd7041ab   feb  75d3                 jnz 0x26bfd704180  <+0xfc0>
0x26bfd7041ad   fed  458b8b88100000       movl r9,[r11+0x1088]
0x26bfd7041b4   ff4  4c897de0             REX.W movq [rbp-0x20],r15
0x26bfd7041b8   ff8  4c894dd0             REX.W movq [rbp-0x30],r9
0x26bfd7041bc   ffc  4533f6               xorl r14,r14
0x26bfd7041bf   fff  4c8975c8             REX.W movq [rbp-0x38],r14
0x26bfd7041c3  1003  e979000000           jmp 0x26bfd704241  <+0x1081>
0x26bfd7041c8  1008  660f1f840000000000   nop
0x26bfd7041d1  1011  660f1f840000000000   nop
0x26bfd7041da  101a  660f1f840000000000   nop
0x26bfd7041e3  1023  660f1f840000000000   nop
0x26bfd7041ec  102c  660f1f840000000000   nop
0x26bfd7041f5  1035  660f1f840000000000   nop
0x26bfd7041fe  103e  6690                 nop
0x26bfd704200  1040  8b45c8               movl rax,[rbp-0x38]
0x26bfd704203  1043  83c001               addl rax,0x1
0x26bfd704206  1046  458b8390100000       movl r8,[r11+0x1090]
0x26bfd70420d  104d  458b8b88100000       movl r9,[r11+0x1088]
0x26bfd704214  1054  442b4dd8             subl r9,[rbp-0x28]
0x26bfd704218  1058  452bc1               subl r8,r9
0x26bfd70421b  105b  45898390100000       movl [r11+0x1090],r8
0x26bfd704222  1062  458b8388100000       movl r8,[r11+0x1088]
0x26bfd704229  1069  458b8b90100000       movl r9,[r11+0x1090]
0x26bfd704230  1070  4503c1               addl r8,r9
0x26bfd704233  1073  442b45d0             subl r8,[rbp-0x30]
0x26bfd704237  1077  498bfe               REX.W movq rdi,r14
0x26bfd70423a  107a  488945c8             REX.W movq [rbp-0x38],rax
0x26bfd70423e  107e  458bf0               movl r14,r8
0x26bfd704241  1081  483b27               REX.W cmpq rsp,[rdi]
0x26bfd704244  1084  0f86a5050000         jna 0x26bfd7047ef  <+0x162f>
0x26bfd70424a  108a  837dc801             cmpl [rbp-0x38],0x1
0x26bfd70424e  108e  0f8d78030000         jge 0x26bfd7045cc  <+0x140c>
0x26bfd704254  1094  4585f6               testl r14,r14
0x26bfd704257  1097  0f856f030000         jnz 0x26bfd7045cc  <+0x140c>
0x26bfd70425d  109d  41c783a410000000000000 movl [r11+0x10a4],0x0
0x26bfd704268  10a8  41c7839010000000000000 movl [r11+0x1090],0x0
0x26bfd704273  10b3  41c7838c10000000000000 movl [r11+0x108c],0x0
0x26bfd70427e  10be  41c783a410000001000000 movl [r11+0x10a4],0x1
0x26bfd704289  10c9  837dc800             cmpl [rbp-0x38],0x0
0x26bfd70428d  10cd  0f85de000000         jnz 0x26bfd704371  <+0x11b1>
0x26bfd704293  10d3  4d8bb388310000       REX.W movq r14,[r11+0x3188]
0x26bfd70429a  10da  498bde               REX.W movq rbx,r14
0x26bfd70429d  10dd  48c1e307             REX.W shlq rbx, 7
0x26bfd7042a1  10e1  488b1566efffff       REX.W movq rdx,[rip+0xffffef66]
0x26bfd7042a8  10e8  4823d3               REX.W andq rdx,rbx
0x26bfd7042ab  10eb  48f7d2               REX.W notq rdx
0x26bfd7042ae  10ee  418b9b8c100000       movl rbx,[r11+0x108c]
0x26bfd7042b5  10f5  4923d6               REX.W andq rdx,r14
0x26bfd7042b8  10f8  458bb390100000       movl r14,[r11+0x1090]
0x26bfd7042bf  10ff  4183bba410000000     cmpl [r11+0x10a4],0x0
0x26bfd7042c7  1107  0f858f000000         jnz 0x26bfd70435c  <+0x119c>
0x26bfd7042cd  110d  81fb00080000         cmpl rbx,0x800
0x26bfd7042d3  1113  0f8466000000         jz 0x26bfd70433f  <+0x117f>
0x26bfd7042d9  1119  8d0c9d00000000       leal rcx,[rbx*4+0x0]
0x26bfd7042e0  1120  f3480fb8fa           REX.W popcntq rdi,rdx
0x26bfd7042e5  1125  4a899419b0100000     REX.W movq [rcx+r11*1+0x10b0],rdx
0x26bfd7042ed  112d  4ac78419b810000000000000 REX.W movq [rcx+r11*1+0x10b8],0x0
0x26bfd7042f9  1139  42c78419c010000002000000 movl [rcx+r11*1+0x10c0],0x2
0x26bfd704305  1145  8bd7                 movl rdx,rdi
0x26bfd704307  1147  f7da                 negl rdx
0x26bfd704309  1149  42c78419c410000002000000 movl [rcx+r11*1+0x10c4],0x2
0x26bfd704315  1155  c1fa1f               sarl rdx, 31
0x26bfd704318  1158  4689b419c8100000     movl [rcx+r11*1+0x10c8],r14
0x26bfd704320  1160  4103fe               addl rdi,r14
0x26bfd704323  1163  83e208               andl rdx,0x8
0x26bfd704326  1166  4189bb90100000       movl [r11+0x1090],rdi
0x26bfd70432d  116d  8d3c13               leal rdi,[rbx+rdx*1]
0x26bfd704330  1170  4189bb8c100000       movl [r11+0x108c],rdi
0x26bfd704337  1177  4d8bc3               REX.W movq r8,r11
0x26bfd70433a  117a  e92f000000           jmp 0x26bfd70436e  <+0x11ae>
0x26bfd70433f  117f  b902000000           movl rcx,0x2
0x26bfd704344  1184  488bc2               REX.W movq rax,rdx
0x26bfd704347  1187  488bd9               REX.W movq rbx,rcx
0x26bfd70434a  118a  e8a3ddffff           call 0x26bfd7020f2  (jump table)
0x26bfd70434f  118f  488b75f0             REX.W movq rsi,[rbp-0x10]
0x26bfd704353  1193  4c8b463f             REX.W movq r8,[rsi+0x3f]
0x26bfd704357  1197  e912000000           jmp 0x26bfd70436e  <+0x11ae>
0x26bfd70435c  119c  f34c0fb8c2           REX.W popcntq r8,rdx
0x26bfd704361  11a1  4503c6               addl r8,r14
0x26bfd704364  11a4  45898390100000       movl [r11+0x1090],r8
0x26bfd70436b  11ab  4d8bc3               REX.W movq r8,r11
0x26bfd70436e  11ae  4d8bd8               REX.W movq r11,r8
0x26bfd704371  11b1  418bbb8c100000       movl rdi,[r11+0x108c]
0x26bfd704378  11b8  458b8388100000       movl r8,[r11+0x1088]
0x26bfd70437f  11bf  48897d90             REX.W movq [rbp-0x70],rdi
0x26bfd704383  11c3  4c8945d8             REX.W movq [rbp-0x28],r8
0x26bfd704387  11c7  4531e4               xorl r12,r12
0x26bfd70438a  11ca  4c8b75a8             REX.W movq r14,[rbp-0x58]
0x26bfd70438e  11ce  e938000000           jmp 0x26bfd7043cb  <+0x120b>
0x26bfd704393  11d3  660f1f840000000000   nop
0x26bfd70439c  11dc  660f1f840000000000   nop
0x26bfd7043a5  11e5  660f1f840000000000   nop
0x26bfd7043ae  11ee  660f1f840000000000   nop
0x26bfd7043b7  11f7  660f1f840000000000   nop
0x26bfd7043c0  1200  448b65c0             movl r12,[rbp-0x40]
0x26bfd7043c4  1204  4183c408             addl r12,0x8
0x26bfd7043c8  1208  4d8bf1               REX.W movq r14,r9
0x26bfd7043cb  120b  493b26               REX.W cmpq rsp,[r14]
0x26bfd7043ce  120e  0f863d040000         jna 0x26bfd704811  <+0x1651>
0x26bfd7043d4  1214  443b6590             cmpl r12,[rbp-0x70]
0x26bfd7043d8  1218  0f8d22feffff         jge 0x26bfd704200  <+0x1040>
0x26bfd7043de  121e  428d1ca500000000     leal rbx,[r12*4+0x0]
0x26bfd7043e6  1226  418b941bb0100000     movl rdx,[r11+rbx*1+0x10b0]
0x26bfd7043ee  122e  418b8c1bb8100000     movl rcx,[r11+rbx*1+0x10b8]
0x26bfd7043f6  1236  418bbc1bb4100000     movl rdi,[r11+rbx*1+0x10b4]
0x26bfd7043fe  123e  458b841bbc100000     movl r8,[r11+rbx*1+0x10bc]
0x26bfd704406  1246  458b8c1bb0100000     movl r9,[r11+rbx*1+0x10b0]
0x26bfd70440e  124e  4123f8               andl rdi,r8
0x26bfd704411  1251  458b841bb4100000     movl r8,[r11+rbx*1+0x10b4]
0x26bfd704419  1259  4433c7               xorl r8,rdi
0x26bfd70441c  125c  23d1                 andl rdx,rcx
0x26bfd70441e  125e  4433ca               xorl r9,rdx
0x26bfd704421  1261  49c1e020             REX.W shlq r8, 32
0x26bfd704425  1265  4d0bc1               REX.W orq r8,r9
0x26bfd704428  1268  4e89841bb0100000     REX.W movq [rbx+r11*1+0x10b0],r8
0x26bfd704430  1270  458b841bc0100000     movl r8,[r11+rbx*1+0x10c0]
0x26bfd704438  1278  458b8c1bc4100000     movl r9,[r11+rbx*1+0x10c4]
0x26bfd704440  1280  4c8965c0             REX.W movq [rbp-0x40],r12
0x26bfd704444  1284  48897da0             REX.W movq [rbp-0x60],rdi
0x26bfd704448  1288  4c8945b8             REX.W movq [rbp-0x48],r8
0x26bfd70444c  128c  4c894db0             REX.W movq [rbp-0x50],r9
0x26bfd704450  1290  e962000000           jmp 0x26bfd7044b7  <+0x12f7>
0x26bfd704455  1295  660f1f840000000000   nop
0x26bfd70445e  129e  660f1f840000000000   nop
0x26bfd704467  12a7  660f1f840000000000   nop
0x26bfd704470  12b0  660f1f840000000000   nop
0x26bfd704479  12b9  0f1f8000000000       nop
0x26bfd704480  12c0  418bbbac100000       movl rdi,[r11+0x10ac]
0x26bfd704487  12c7  458b8b88100000       movl r9,[r11+0x1088]
0x26bfd70448e  12ce  f3440fbcfa           tzcntl r15,rdx
0x26bfd704493  12d3  418d4101             leal rax,[r9+0x1]
0x26bfd704497  12d7  440faf7db0           imull r15,[rbp-0x50]
0x26bfd70449c  12dc  428d3c8f             leal rdi,[rdi+r9*4]
0x26bfd7044a0  12e0  41898388100000       movl [r11+0x1088],rax
0x26bfd7044a7  12e7  478d0c38             leal r9,[r8+r15*1]
0x26bfd7044ab  12eb  46894c1f08           movl [rdi+r11*1+0x8],r9
0x26bfd7044b0  12f0  8d7aff               leal rdi,[rdx-0x1]
0x26bfd7044b3  12f3  23fa                 andl rdi,rdx
0x26bfd7044b5  12f5  8bd7                 movl rdx,rdi
0x26bfd7044b7  12f7  493b26               REX.W cmpq rsp,[r14]
0x26bfd7044ba  12fa  0f8673030000         jna 0x26bfd704833  <+0x1673>
0x26bfd7044c0  1300  85d2                 testl rdx,rdx
0x26bfd7044c2  1302  0f843c000000         jz 0x26bfd704504  <+0x1344>
0x26bfd7044c8  1308  418b9bac100000       movl rbx,[r11+0x10ac]
0x26bfd7044cf  130f  418b1c1b             movl rbx,[r11+rbx*1]
0x26bfd7044d3  1313  41399b88100000       cmpl [r11+0x1088],rbx
0x26bfd7044da  131a  75a4                 jnz 0x26bfd704480  <+0x12c0>
0x26bfd7044dc  131c  48895598             REX.W movq [rbp-0x68],rdx
0x26bfd7044e0  1320  e812dcffff           call 0x26bfd7020f7  (jump table)
0x26bfd7044e5  1325  488b75f0             REX.W movq rsi,[rbp-0x10]
0x26bfd7044e9  1329  4c8b463f             REX.W movq r8,[rsi+0x3f]
0x26bfd7044ed  132d  4d8bd8               REX.W movq r11,r8
0x26bfd7044f0  1330  448b65c0             movl r12,[rbp-0x40]
0x26bfd7044f4  1334  448b45b8             movl r8,[rbp-0x48]
0x26bfd7044f8  1338  4c8b75a8             REX.W movq r14,[rbp-0x58]
0x26bfd7044fc  133c  8b5598               movl rdx,[rbp-0x68]
0x26bfd7044ff  133f  e97cffffff           jmp 0x26bfd704480  <+0x12c0>
0x26bfd704504  1344  4d8bce               REX.W movq r9,r14
0x26bfd704507  1347  8b7da0               movl rdi,[rbp-0x60]
0x26bfd70450a  134a  e974000000           jmp 0x26bfd704583  <+0x13c3>
0x26bfd70450f  134f  660f1f840000000000   nop
0x26bfd704518  1358  660f1f840000000000   nop
0x26bfd704521  1361  660f1f840000000000   nop
0x26bfd70452a  136a  660f1f840000000000   nop
0x26bfd704533  1373  660f1f840000000000   nop
0x26bfd70453c  137c  0f1f4000             nop
0x26bfd704540  1380  458ba3ac100000       movl r12,[r11+0x10ac]
0x26bfd704547  1387  458bbb88100000       movl r15,[r11+0x1088]
0x26bfd70454e  138e  f3440fbcf7           tzcntl r14,rdi
0x26bfd704553  1393  8b45b0               movl rax,[rbp-0x50]
0x26bfd704556  1396  c1e005               shll rax, 5
0x26bfd704559  1399  418d5f01             leal rbx,[r15+0x1]
0x26bfd70455d  139d  440faf75b0           imull r14,[rbp-0x50]
0x26bfd704562  13a2  4103c0               addl rax,r8
0x26bfd704565  13a5  478d24bc             leal r12,[r12+r15*4]
0x26bfd704569  13a9  41899b88100000       movl [r11+0x1088],rbx
0x26bfd704570  13b0  458d3c06             leal r15,[r14+rax*1]
0x26bfd704574  13b4  47897c1c08           movl [r12+r11*1+0x8],r15
0x26bfd704579  13b9  448d67ff             leal r12,[rdi-0x1]
0x26bfd70457d  13bd  4423e7               andl r12,rdi
0x26bfd704580  13c0  4489e7               movl rdi,r12
0x26bfd704583  13c3  493b21               REX.W cmpq rsp,[r9]
0x26bfd704586  13c6  0f86d0020000         jna 0x26bfd70485c  <+0x169c>
0x26bfd70458c  13cc  85ff                 testl rdi,rdi
0x26bfd70458e  13ce  0f842cfeffff         jz 0x26bfd7043c0  <+0x1200>
0x26bfd704594  13d4  458bbbac100000       movl r15,[r11+0x10ac]
0x26bfd70459b  13db  478b3c3b             movl r15,[r11+r15*1]
0x26bfd70459f  13df  4539bb88100000       cmpl [r11+0x1088],r15
0x26bfd7045a6  13e6  7598                 jnz 0x26bfd704540  <+0x1380>
0x26bfd7045a8  13e8  48897da0             REX.W movq [rbp-0x60],rdi
0x26bfd7045ac  13ec  e846dbffff           call 0x26bfd7020f7  (jump table)
0x26bfd7045b1  13f1  488b75f0             REX.W movq rsi,[rbp-0x10]
0x26bfd7045b5  13f5  4c8b463f             REX.W movq r8,[rsi+0x3f]
0x26bfd7045b9  13f9  4d8bd8               REX.W movq r11,r8
0x26bfd7045bc  13fc  8b7da0               movl rdi,[rbp-0x60]
0x26bfd7045bf  13ff  448b45b8             movl r8,[rbp-0x48]
0x26bfd7045c3  1403  4c8b4da8             REX.W movq r9,[rbp-0x58]
0x26bfd7045c7  1407  e974ffffff           jmp 0x26bfd704540  <+0x1380>
0x26bfd7045cc  140c  41c783a410000000000000 movl [r11+0x10a4],0x0
0x26bfd7045d7  1417  41c7839010000000000000 movl [r11+0x1090],0x0
0x26bfd7045e2  1422  41c7838c10000000000000 movl [r11+0x108c],0x0
0x26bfd7045ed  142d  448b45d0             movl r8,[rbp-0x30]
0x26bfd7045f1  1431  45898388100000       movl [r11+0x1088],r8
0x26bfd7045f8  1438  4585f6               testl r14,r14
0x26bfd7045fb  143b  0f8f8d000000         jg 0x26bfd70468e  <+0x14ce>
0x26bfd704601  1441  448b7de0             movl r15,[rbp-0x20]
0x26bfd704605  1445  e976fbffff           jmp 0x26bfd704180  <+0xfc0>
0x26bfd70460a  144a  4183bb6831000000     cmpl [r11+0x3168],0x0
0x26bfd704612  1452  0f8576000000         jnz 0x26bfd70468e  <+0x14ce>
0x26bfd704618  1458  4183bb6831000000     cmpl [r11+0x3168],0x0
0x26bfd704620  1460  0f8568000000         jnz 0x26bfd70468e  <+0x14ce>
0x26bfd704626  1466  41837b0c00           cmpl [r11+0xc],0x0
0x26bfd70462b  146b  0f8452000000         jz 0x26bfd704683  <+0x14c3>
0x26bfd704631  1471  418b7b08             movl rdi,[r11+0x8]
0x26bfd704635  1475  458b4330             movl r8,[r11+0x30]
0x26bfd704639  1479  478b0403             movl r8,[r11+r8*1]
0x26bfd70463d  147d  48897de0             REX.W movq [rbp-0x20],rdi
0x26bfd704641  1481  413bf8               cmpl rdi,r8
0x26bfd704644  1484  0f8510000000         jnz 0x26bfd70465a  <+0x149a>
0x26bfd70464a  148a  e871daffff           call 0x26bfd7020c0  (jump table)
0x26bfd70464f  148f  488b7df0             REX.W movq rdi,[rbp-0x10]
0x26bfd704653  1493  4c8b473f             REX.W movq r8,[rdi+0x3f]
0x26bfd704657  1497  4d8bd8               REX.W movq r11,r8
0x26bfd70465a  149a  418b7b30             movl rdi,[r11+0x30]
0x26bfd70465e  149e  448b45e0             movl r8,[rbp-0x20]
0x26bfd704662  14a2  428d3c87             leal rdi,[rdi+r8*4]
0x26bfd704666  14a6  42c7441f082e000000   movl [rdi+r11*1+0x8],0x2e
0x26bfd70466f  14af  458b8b68310000       movl r9,[r11+0x3168]
0x26bfd704676  14b6  46894c1f0c           movl [rdi+r11*1+0xc],r9
0x26bfd70467b  14bb  418d7802             leal rdi,[r8+0x2]
0x26bfd70467f  14bf  41897b08             movl [r11+0x8],rdi
0x26bfd704683  14c3  41c7836831000002000000 movl [r11+0x3168],0x2
0x26bfd70468e  14ce  41c7432400000000     movl [r11+0x24],0x0
0x26bfd704696  14d6  41c7838810000000000000 movl [r11+0x1088],0x0
0x26bfd7046a1  14e1  41c783a410000000000000 movl [r11+0x10a4],0x0
0x26bfd7046ac  14ec  41c7839010000000000000 movl [r11+0x1090],0x0
0x26bfd7046b7  14f7  41c7838c10000000000000 movl [r11+0x108c],0x0
0x26bfd7046c2  1502  8b45e8               movl rax,[rbp-0x18]
0x26bfd7046c5  1505  488be5               REX.W movq rsp,rbp
0x26bfd7046c8  1508  5d                   pop rbp
0x26bfd7046c9  1509  c3                   retl
0x26bfd7046ca  150a  e8c1dcffff           call 0x26bfd702390  (jump table)
0x26bfd7046cf  150f  488b75f0             REX.W movq rsi,[rbp-0x10]
0x26bfd7046d3  1513  488b7da8             REX.W movq rdi,[rbp-0x58]
0x26bfd7046d7  1517  8b45e0               movl rax,[rbp-0x20]
0x26bfd7046da  151a  e901ebffff           jmp 0x26bfd7031e0  <+0x20>
0x26bfd7046df  151f  4c895d88             REX.W movq [rbp-0x78],r11
0x26bfd7046e3  1523  e8a8dcffff           call 0x26bfd702390  (jump table)
0x26bfd7046e8  1528  448b45e8             movl r8,[rbp-0x18]
0x26bfd7046ec  152c  488b75f0             REX.W movq rsi,[rbp-0x10]
0x26bfd7046f0  1530  488b7da8             REX.W movq rdi,[rbp-0x58]
0x26bfd7046f4  1534  4c8b2513ebffff       REX.W movq r12,[rip+0xffffeb13]
0x26bfd7046fb  153b  4c8b5d88             REX.W movq r11,[rbp-0x78]
0x26bfd7046ff  153f  e91febffff           jmp 0x26bfd703223  <+0x63>
0x26bfd704704  1544  48897dd8             REX.W movq [rbp-0x28],rdi
0x26bfd704708  1548  e883dcffff           call 0x26bfd702390  (jump table)
0x26bfd70470d  154d  4c8b45a8             REX.W movq r8,[rbp-0x58]
0x26bfd704711  1551  4c8b5d88             REX.W movq r11,[rbp-0x78]
0x26bfd704715  1555  488b7dd8             REX.W movq rdi,[rbp-0x28]
0x26bfd704719  1559  e9b9efffff           jmp 0x26bfd7036d7  <+0x517>
0x26bfd70471e  155e  48897dd8             REX.W movq [rbp-0x28],rdi
0x26bfd704722  1562  e869dcffff           call 0x26bfd702390  (jump table)
0x26bfd704727  1567  4c8b45a8             REX.W movq r8,[rbp-0x58]
0x26bfd70472b  156b  4c8b5d88             REX.W movq r11,[rbp-0x78]
0x26bfd70472f  156f  488b7dd8             REX.W movq rdi,[rbp-0x28]
0x26bfd704733  1573  e91ff1ffff           jmp 0x26bfd703857  <+0x697>
0x26bfd704738  1578  4c894dd8             REX.W movq [rbp-0x28],r9
0x26bfd70473c  157c  48897dd0             REX.W movq [rbp-0x30],rdi
0x26bfd704740  1580  e84bdcffff           call 0x26bfd702390  (jump table)
0x26bfd704745  1585  4c8b45a8             REX.W movq r8,[rbp-0x58]
0x26bfd704749  1589  4c8b5d88             REX.W movq r11,[rbp-0x78]
0x26bfd70474d  158d  4c8b4dd8             REX.W movq r9,[rbp-0x28]
0x26bfd704751  1591  8b7dd0               movl rdi,[rbp-0x30]
0x26bfd704754  1594  e9baf3ffff           jmp 0x26bfd703b13  <+0x953>
0x26bfd704759  1599  4c894dd8             REX.W movq [rbp-0x28],r9
0x26bfd70475d  159d  e82edcffff           call 0x26bfd702390  (jump table)
0x26bfd704762  15a2  4c8b45a8             REX.W movq r8,[rbp-0x58]
0x26bfd704766  15a6  488b7d88             REX.W movq rdi,[rbp-0x78]
0x26bfd70476a  15aa  4c8b4dd8             REX.W movq r9,[rbp-0x28]
0x26bfd70476e  15ae  e924f5ffff           jmp 0x26bfd703c97  <+0xad7>
0x26bfd704773  15b3  4c894dd8             REX.W movq [rbp-0x28],r9
0x26bfd704777  15b7  e814dcffff           call 0x26bfd702390  (jump table)
0x26bfd70477c  15bc  4c8b45a8             REX.W movq r8,[rbp-0x58]
0x26bfd704780  15c0  488b7d88             REX.W movq rdi,[rbp-0x78]
0x26bfd704784  15c4  4c8b4dd8             REX.W movq r9,[rbp-0x28]
0x26bfd704788  15c8  e98af6ffff           jmp 0x26bfd703e17  <+0xc57>
0x26bfd70478d  15cd  c5f92ec9             vucomisd xmm1,xmm1
0x26bfd704791  15d1  7a06                 jpe 0x26bfd704799  <+0x15d9>
0x26bfd704793  15d3  0f8408000000         jz 0x26bfd7047a1  <+0x15e1>
0x26bfd704799  15d9  4533c0               xorl r8,r8
0x26bfd70479c  15dc  e986f8ffff           jmp 0x26bfd704027  <+0xe67>
0x26bfd7047a1  15e1  c5f957c0             vxorpd xmm0,xmm0,xmm0
0x26bfd7047a5  15e5  c5f92ec1             vucomisd xmm0,xmm1
0x26bfd7047a9  15e9  0f870f000000         ja 0x26bfd7047be  <+0x15fe>
0x26bfd7047af  15ef  49b8ffffffffffffff7f REX.W movq r8,0x7fffffffffffffff
0x26bfd7047b9  15f9  e969f8ffff           jmp 0x26bfd704027  <+0xe67>
0x26bfd7047be  15fe  49b80000000000000080 REX.W movq r8,0x8000000000000000
0x26bfd7047c8  1608  e95af8ffff           jmp 0x26bfd704027  <+0xe67>
0x26bfd7047cd  160d  4c895d88             REX.W movq [rbp-0x78],r11
0x26bfd7047d1  1611  4c897de0             REX.W movq [rbp-0x20],r15
0x26bfd7047d5  1615  e8b6dbffff           call 0x26bfd702390  (jump table)
0x26bfd7047da  161a  4c8b5d88             REX.W movq r11,[rbp-0x78]
0x26bfd7047de  161e  488b75f0             REX.W movq rsi,[rbp-0x10]
0x26bfd7047e2  1622  448b7de0             movl r15,[rbp-0x20]
0x26bfd7047e6  1626  488b7da8             REX.W movq rdi,[rbp-0x58]
0x26bfd7047ea  162a  e99ef9ffff           jmp 0x26bfd70418d  <+0xfcd>
0x26bfd7047ef  162f  4c895d88             REX.W movq [rbp-0x78],r11
0x26bfd7047f3  1633  4c8975d8             REX.W movq [rbp-0x28],r14
0x26bfd7047f7  1637  e894dbffff           call 0x26bfd702390  (jump table)
0x26bfd7047fc  163c  4c8b5d88             REX.W movq r11,[rbp-0x78]
0x26bfd704800  1640  488b75f0             REX.W movq rsi,[rbp-0x10]
0x26bfd704804  1644  448b75d8             movl r14,[rbp-0x28]
0x26bfd704808  1648  488b7da8             REX.W movq rdi,[rbp-0x58]
0x26bfd70480c  164c  e939faffff           jmp 0x26bfd70424a  <+0x108a>
0x26bfd704811  1651  4c895d88             REX.W movq [rbp-0x78],r11
0x26bfd704815  1655  4c8965c0             REX.W movq [rbp-0x40],r12
0x26bfd704819  1659  e872dbffff           call 0x26bfd702390  (jump table)
0x26bfd70481e  165e  488b75f0             REX.W movq rsi,[rbp-0x10]
0x26bfd704822  1662  4c8b5d88             REX.W movq r11,[rbp-0x78]
0x26bfd704826  1666  448b65c0             movl r12,[rbp-0x40]
0x26bfd70482a  166a  4c8b75a8             REX.W movq r14,[rbp-0x58]
0x26bfd70482e  166e  e9a1fbffff           jmp 0x26bfd7043d4  <+0x1214>
0x26bfd704833  1673  4c895d88             REX.W movq [rbp-0x78],r11
0x26bfd704837  1677  48895598             REX.W movq [rbp-0x68],rdx
0x26bfd70483b  167b  e850dbffff           call 0x26bfd702390  (jump table)
0x26bfd704840  1680  488b75f0             REX.W movq rsi,[rbp-0x10]
0x26bfd704844  1684  448b65c0             movl r12,[rbp-0x40]
0x26bfd704848  1688  448b45b8             movl r8,[rbp-0x48]
0x26bfd70484c  168c  4c8b75a8             REX.W movq r14,[rbp-0x58]
0x26bfd704850  1690  4c8b5d88             REX.W movq r11,[rbp-0x78]
0x26bfd704854  1694  8b5598               movl rdx,[rbp-0x68]
0x26bfd704857  1697  e964fcffff           jmp 0x26bfd7044c0  <+0x1300>
0x26bfd70485c  169c  4c895d88             REX.W movq [rbp-0x78],r11
0x26bfd704860  16a0  48897da0             REX.W movq [rbp-0x60],rdi
0x26bfd704864  16a4  e827dbffff           call 0x26bfd702390  (jump table)
0x26bfd704869  16a9  488b75f0             REX.W movq rsi,[rbp-0x10]
0x26bfd70486d  16ad  8b7da0               movl rdi,[rbp-0x60]
0x26bfd704870  16b0  448b45b8             movl r8,[rbp-0x48]
0x26bfd704874  16b4  4c8b5d88             REX.W movq r11,[rbp-0x78]
0x26bfd704878  16b8  4c8b4da8             REX.W movq r9,[rbp-0x58]
0x26bfd70487c  16bc  e90bfdffff           jmp 0x26bfd70458c  <+0x13cc>
0x26bfd704881  16c1  e88ad8ffff           call 0x26bfd702110  (jump table)
0x26bfd704886  16c6  e885d8ffff           call 0x26bfd702110  (jump table)
0x26bfd70488b  16cb  e880d8ffff           call 0x26bfd702110  (jump table)
0x26bfd704890  16d0  e87bd8ffff           call 0x26bfd702110  (jump table)
0x26bfd704895  16d5  e876d8ffff           call 0x26bfd702110  (jump table)
0x26bfd70489a  16da  e871d8ffff           call 0x26bfd702110  (jump table)
0x26bfd70489f  16df  e86cd8ffff           call 0x26bfd702110  (jump table)
0x26bfd7048a4  16e4  e867d8ffff           call 0x26bfd702110  (jump table)
0x26bfd7048a9  16e9  e862d8ffff           call 0x26bfd702110  (jump table)
0x26bfd7048ae  16ee  e85dd8ffff           call 0x26bfd702110  (jump table)
0x26bfd7048b3  16f3  e858d8ffff           call 0x26bfd702110  (jump table)
0x26bfd7048b8  16f8  e853d8ffff           call 0x26bfd702110  (jump table)
0x26bfd7048bd  16fd  e84ed8ffff           call 0x26bfd702110  (jump table)
0x26bfd7048c2  1702  e849d8ffff           call 0x26bfd702110  (jump table)
0x26bfd7048c7  1707  e844d8ffff           call 0x26bfd702110  (jump table)
0x26bfd7048cc  170c  e83fd8ffff           call 0x26bfd702110  (jump table)
0x26bfd7048d1  1711  e83ad8ffff           call 0x26bfd702110  (jump table)
0x26bfd7048d6  1716  e835d8ffff           call 0x26bfd702110  (jump table)
0x26bfd7048db  171b  e830d8ffff           call 0x26bfd702110  (jump table)
0x26bfd7048e0  1720  e82bd8ffff           call 0x26bfd702110  (jump table)
0x26bfd7048e5  1725  e826d8ffff           call 0x26bfd702110  (jump table)
0x26bfd7048ea  172a  e821d8ffff           call 0x26bfd702110  (jump table)
0x26bfd7048ef  172f  e81cd8ffff           call 0x26bfd702110  (jump table)
0x26bfd7048f4  1734  e817d8ffff           call 0x26bfd702110  (jump table)
0x26bfd7048f9  1739  e812d8ffff           call 0x26bfd702110  (jump table)
0x26bfd7048fe  173e  e80dd8ffff           call 0x26bfd702110  (jump table)
0x26bfd704903  1743  e808d8ffff           call 0x26bfd702110  (jump table)
0x26bfd704908  1748  e803d8ffff           call 0x26bfd702110  (jump table)
0x26bfd70490d  174d  e8fed7ffff           call 0x26bfd702110  (jump table)
0x26bfd704912  1752  e8f9d7ffff           call 0x26bfd702110  (jump table)
0x26bfd704917  1757  e8f4d7ffff           call 0x26bfd702110  (jump table)
0x26bfd70491c  175c  e8efd7ffff           call 0x26bfd702110  (jump table)
0x26bfd704921  1761  e8ead7ffff           call 0x26bfd702110  (jump table)
0x26bfd704926  1766  e8e5d7ffff           call 0x26bfd702110  (jump table)
0x26bfd70492b  176b  e8e0d7ffff           call 0x26bfd702110  (jump table)
0x26bfd704930  1770  e8dbd7ffff           call 0x26bfd702110  (jump table)
0x26bfd704935  1775  e8d6d7ffff           call 0x26bfd702110  (jump table)
0x26bfd70493a  177a  e8d1d7ffff           call 0x26bfd702110  (jump table)
0x26bfd70493f  177f  e8ccd7ffff           call 0x26bfd702110  (jump table)
0x26bfd704944  1784  e8c7d7ffff           call 0x26bfd702110  (jump table)
0x26bfd704949  1789  e8c2d7ffff           call 0x26bfd702110  (jump table)
0x26bfd70494e  178e  e8bdd7ffff           call 0x26bfd702110  (jump table)
0x26bfd704953  1793  e8b8d7ffff           call 0x26bfd702110  (jump table)
0x26bfd704958  1798  e8b3d7ffff           call 0x26bfd702110  (jump table)
0x26bfd70495d  179d  e8aed7ffff           call 0x26bfd702110  (jump table)
0x26bfd704962  17a2  e8a9d7ffff           call 0x26bfd702110  (jump table)
0x26bfd704967  17a7  e8a4d7ffff           call 0x26bfd702110  (jump table)
0x26bfd70496c  17ac  e89fd7ffff           call 0x26bfd702110  (jump table)
0x26bfd704971  17b1  e89ad7ffff           call 0x26bfd702110  (jump table)
0x26bfd704976  17b6  e895d7ffff           call 0x26bfd702110  (jump table)
0x26bfd70497b  17bb  e890d7ffff           call 0x26bfd702110  (jump table)
0x26bfd704980  17c0  e88bd7ffff           call 0x26bfd702110  (jump table)
0x26bfd704985  17c5  e886d7ffff           call 0x26bfd702110  (jump table)
0x26bfd70498a  17ca  e881d7ffff           call 0x26bfd702110  (jump table)
0x26bfd70498f  17cf  e87cd7ffff           call 0x26bfd702110  (jump table)
0x26bfd704994  17d4  e877d7ffff           call 0x26bfd702110  (jump table)
0x26bfd704999  17d9  e872d7ffff           call 0x26bfd702110  (jump table)
0x26bfd70499e  17de  e86dd7ffff           call 0x26bfd702110  (jump table)
0x26bfd7049a3  17e3  e868d7ffff           call 0x26bfd702110  (jump table)
0x26bfd7049a8  17e8  e863d7ffff           call 0x26bfd702110  (jump table)
0x26bfd7049ad  17ed  e85ed7ffff           call 0x26bfd702110  (jump table)
0x26bfd7049b2  17f2  e859d7ffff           call 0x26bfd702110  (jump table)
0x26bfd7049b7  17f7  e854d7ffff           call 0x26bfd702110  (jump table)
0x26bfd7049bc  17fc  e84fd7ffff           call 0x26bfd702110  (jump table)
0x26bfd7049c1  1801  e84ad7ffff           call 0x26bfd702110  (jump table)
0x26bfd7049c6  1806  e845d7ffff           call 0x26bfd702110  (jump table)
0x26bfd7049cb  180b  e840d7ffff           call 0x26bfd702110  (jump table)
0x26bfd7049d0  1810  e83bd7ffff           call 0x26bfd702110  (jump table)
0x26bfd7049d5  1815  e836d7ffff           call 0x26bfd702110  (jump table)
0x26bfd7049da  181a  e831d7ffff           call 0x26bfd702110  (jump table)
0x26bfd7049df  181f  e82cd7ffff           call 0x26bfd702110  (jump table)
0x26bfd7049e4  1824  e827d7ffff           call 0x26bfd702110  (jump table)
0x26bfd7049e9  1829  e822d7ffff           call 0x26bfd702110  (jump table)
0x26bfd7049ee  182e  e81dd7ffff           call 0x26bfd702110  (jump table)
0x26bfd7049f3  1833  e818d7ffff           call 0x26bfd702110  (jump table)
0x26bfd7049f8  1838  e813d7ffff           call 0x26bfd702110  (jump table)
0x26bfd7049fd  183d  e80ed7ffff           call 0x26bfd702110  (jump table)
0x26bfd704a02  1842  e809d7ffff           call 0x26bfd702110  (jump table)
0x26bfd704a07  1847  e804d7ffff           call 0x26bfd702110  (jump table)
0x26bfd704a0c  184c  e8ffd6ffff           call 0x26bfd702110  (jump table)
0x26bfd704a11  1851  e8fad6ffff           call 0x26bfd702110  (jump table)
0x26bfd704a16  1856  e8f5d6ffff           call 0x26bfd702110  (jump table)
0x26bfd704a1b  185b  e8f0d6ffff           call 0x26bfd702110  (jump table)
0x26bfd704a20  1860  e8ebd6ffff           call 0x26bfd702110  (jump table)
0x26bfd704a25  1865  e8e6d6ffff           call 0x26bfd702110  (jump table)
0x26bfd704a2a  186a  e8e1d6ffff           call 0x26bfd702110  (jump table)
0x26bfd704a2f  186f  e8dcd6ffff           call 0x26bfd702110  (jump table)
0x26bfd704a34  1874  e8d7d6ffff           call 0x26bfd702110  (jump table)
0x26bfd704a39  1879  e8d2d6ffff           call 0x26bfd702110  (jump table)
0x26bfd704a3e  187e  e8cdd6ffff           call 0x26bfd702110  (jump table)
0x26bfd704a43  1883  e8c8d6ffff           call 0x26bfd702110  (jump table)
0x26bfd704a48  1888  e8c3d6ffff           call 0x26bfd702110  (jump table)
0x26bfd704a4d  188d  e8bed6ffff           call 0x26bfd702110  (jump table)
0x26bfd704a52  1892  e8b9d6ffff           call 0x26bfd702110  (jump table)
0x26bfd704a57  1897  e8b4d6ffff           call 0x26bfd702110  (jump table)
0x26bfd704a5c  189c  e8afd6ffff           call 0x26bfd702110  (jump table)
0x26bfd704a61  18a1  e8aad6ffff           call 0x26bfd702110  (jump table)
0x26bfd704a66  18a6  e8a5d6ffff           call 0x26bfd702110  (jump table)
0x26bfd704a6b  18ab  e8a0d6ffff           call 0x26bfd702110  (jump table)
0x26bfd704a70  18b0  e89bd6ffff           call 0x26bfd702110  (jump table)
0x26bfd704a75  18b5  e896d6ffff           call 0x26bfd702110  (jump table)
0x26bfd704a7a  18ba  e891d6ffff           call 0x26bfd702110  (jump table)
0x26bfd704a7f  18bf  e88cd6ffff           call 0x26bfd702110  (jump table)
0x26bfd704a84  18c4  e887d6ffff           call 0x26bfd702110  (jump table)
0x26bfd704a89  18c9  e882d6ffff           call 0x26bfd702110  (jump table)
0x26bfd704a8e  18ce  e87dd6ffff           call 0x26bfd702110  (jump table)
0x26bfd704a93  18d3  e878d6ffff           call 0x26bfd702110  (jump table)
0x26bfd704a98  18d8  e873d6ffff           call 0x26bfd702110  (jump table)
0x26bfd704a9d  18dd  e86ed6ffff           call 0x26bfd702110  (jump table)
0x26bfd704aa2  18e2  e869d6ffff           call 0x26bfd702110  (jump table)
0x26bfd704aa7  18e7  e864d6ffff           call 0x26bfd702110  (jump table)
0x26bfd704aac  18ec  e85fd6ffff           call 0x26bfd702110  (jump table)
0x26bfd704ab1  18f1  e85ad6ffff           call 0x26bfd702110  (jump table)
0x26bfd704ab6  18f6  e855d6ffff           call 0x26bfd702110  (jump table)
0x26bfd704abb  18fb  e850d6ffff           call 0x26bfd702110  (jump table)
0x26bfd704ac0  1900  e84bd6ffff           call 0x26bfd702110  (jump table)
0x26bfd704ac5  1905  e846d6ffff           call 0x26bfd702110  (jump table)
0x26bfd704aca  190a  e841d6ffff           call 0x26bfd702110  (jump table)
0x26bfd704acf  190f  e83cd6ffff           call 0x26bfd702110  (jump table)
0x26bfd704ad4  1914  e837d6ffff           call 0x26bfd702110  (jump table)
0x26bfd704ad9  1919  e832d6ffff           call 0x26bfd702110  (jump table)
0x26bfd704ade  191e  e82dd6ffff           call 0x26bfd702110  (jump table)
0x26bfd704ae3  1923  e828d6ffff           call 0x26bfd702110  (jump table)
0x26bfd704ae8  1928  e823d6ffff           call 0x26bfd702110  (jump table)
0x26bfd704aed  192d  e81ed6ffff           call 0x26bfd702110  (jump table)
0x26bfd704af2  1932  e819d6ffff           call 0x26bfd702110  (jump table)
0x26bfd704af7  1937  e814d6ffff           call 0x26bfd702110  (jump table)
0x26bfd704afc  193c  e80fd6ffff           call 0x26bfd702110  (jump table)
0x26bfd704b01  1941  e80ad6ffff           call 0x26bfd702110  (jump table)
0x26bfd704b06  1946  e805d6ffff           call 0x26bfd702110  (jump table)
0x26bfd704b0b  194b  e800d6ffff           call 0x26bfd702110  (jump table)
0x26bfd704b10  1950  e8fbd5ffff           call 0x26bfd702110  (jump table)
0x26bfd704b15  1955  e8f6d5ffff           call 0x26bfd702110  (jump table)
0x26bfd704b1a  195a  e8f1d5ffff           call 0x26bfd702110  (jump table)
0x26bfd704b1f  195f  e8ecd5ffff           call 0x26bfd702110  (jump table)
0x26bfd704b24  1964  90                   nop
0x26bfd704b25  1965  0f1f00               nop

Protected instructions:
 pc offset  land pad
      14c3      16c1
      14b6      16c6
      14af      16cb
      14a6      16d0
      1479      16d5
      13db      16da
      13b4      16df
      130f      16e4
      12eb      16e9
      1278      16ee
      1270      16f3
      1268      16f8
      1251      16fd
      1246      1702
      123e      1707
      1236      170c
      122e      1711
      1226      1716
      1158      171b
      1149      1720
      1139      1725
      112d      172a
      1125      172f
      10d3      1734
       f55      1739
       f48      173e
       f41      1743
       f38      1748
       f0b      174d
       eca      1752
       ebd      1757
       eb6      175c
       ead      1761
       e80      1766
       e67      176b
       e2d      1770
       e26      1775
       e1d      177a
       de3      177f
       cdd      1784
       cd2      1789
       cc4      178e
       cb6      1793
       ca6      1798
       c9a      179d
       c79      17a2
       c71      17a7
       bff      17ac
       b5d      17b1
       b52      17b6
       b44      17bb
       b36      17c0
       b26      17c5
       b1a      17ca
       af9      17cf
       af1      17d4
       aab      17d9
       9fb      17de
       9f0      17e3
       9e2      17e8
       9d4      17ed
       9c4      17f2
       9b8      17f7
       993      17fc
       98b      1801
       97e      1806
       96d      180b
       8f5      1810
       841      1815
       836      181a
       828      181f
       81a      1824
       809      1829
       7fe      182e
       7d9      1833
       7d1      1838
       71d      183d
       712      1842
       704      1847
       6f6      184c
       6e6      1851
       6da      1856
       6b9      185b
       6b1      1860
       639      1865
       59d      186a
       592      186f
       584      1874
       576      1879
       566      187e
       55a      1883
       539      1888
       531      188d
       4e0      1892
       4ab      1897
       495      189c
       48e      18a1
       485      18a6
       455      18ab
       43b      18b0
       42a      18b5
       423      18ba
       41a      18bf
       3ea      18c4
       3d0      18c9
       3c0      18ce
       3b9      18d3
       3b0      18d8
       383      18dd
       368      18e2
       35d      18e7
       355      18ec
       342      18f1
       33a      18f6
       32f      18fb
       327      1900
       314      1905
       309      190a
       2fa      190f
       2ed      1914
       2e2      1919
       2da      191e
       2c7      1923
       2c0      1928
       2b6      192d
       2af      1932
       2a5      1937
       294      193c
       279      1941
       241      1946
       239      194b
       234      1950
       1fd      1955
       1ba      195a
        82      195f

Source positions:
 pc offset  position
        82       118
       1ba       456
       1fd       536
       20e       543
       234       563
       239       579
       241       583
       279       617
       294       632
       2a5       649
       2af       663
       2b6       681
       2c0       695
       2c7       715
       2da       729
       2e2       747
       2ed       761
       2fa       779
       309       794
       314       811
       327       825
       32f       843
       33a       857
       342       877
       355       891
       35d       909
       368       923
       383       967
       394       974
       3b0       994
       3b9      1010
       3c0      1014
       3cd      1038
       3ea      1075
       3fb      1082
       41a      1102
       423      1118
       42a      1122
       437      1146
       455      1218
       466      1225
       485      1245
       48e      1261
       495      1265
       4ab      1289
       4e0      1588
       531      1622
       539      1638
       55a      1653
       566      1662
       576      1698
       584      1729
       592      1761
       59d      1792
       639      1857
       6b1      1891
       6b9      1907
       6da      1922
       6e6      1931
       6f6      1967
       704      1998
       712      2030
       71d      2061
       7d1      1353
       7d9      1369
       7fe      1388
       809      1397
       81a      1431
       828      1462
       836      1494
       841      1525
       8f5      2166
       96d      2202
       97e      2220
       98b      2235
       993      2251
       9b8      2266
       9c4      2275
       9d4      2311
       9e2      2342
       9f0      2374
       9fb      2405
       aa8      2493
       af1      2527
       af9      2543
       b1a      2558
       b26      2567
       b36      2603
       b44      2634
       b52      2666
       b5d      2697
       bff      2777
       c71      2811
       c79      2827
       c9a      2842
       ca6      2851
       cb6      2887
       cc4      2918
       cd2      2950
       cdd      2981
       de3      3119
       dfd      3126
       e1d      3146
       e26      3162
       e2d      3166
       e67      3190
       e80      3227
       e91      3234
       ead      3254
       eb6      3270
       ebd      3274
       eca      3298
       f0b      3396
       f1c      3403
       f38      3423
       f41      3439
       f48      3443
       f55      3467
      10d3      5485
      1125      5614
      112d      5629
      1139      5640
      1149      5651
      1158      5662
      117f      5598
      1226      5753
      122e      5762
      1236      5777
      123e      5786
      1246      5810
      1251      5823
      1268      5835
      1270      5844
      1278      5853
      12eb      5953
      130f      5910
      131c      5917
      13b4      6077
      13db      6034
      13e8      6041
      1479      6321
      148a      6328
      14a6      6348
      14af      6364
      14b6      6368
      14c3      6392
      150a         0
      151f        65
      1544      1596
      155e      1865
      1578      2174
      1599      2501
      15b3      2785
      160d      5303
      162f      5399
      1651      5736
      1673      5871
      169c      5995
      16c1      6392
      16c6      6368
      16cb      6364
      16d0      6348
      16d5      6321
      16da      6034
      16df      6077
      16e4      5910
      16e9      5953
      16ee      5853
      16f3      5844
      16f8      5835
      16fd      5823
      1702      5810
      1707      5786
      170c      5777
      1711      5762
      1716      5753
      171b      5662
      1720      5651
      1725      5640
      172a      5629
      172f      5614
      1734      5485
      1739      3467
      173e      3443
      1743      3439
      1748      3423
      174d      3396
      1752      3298
      1757      3274
      175c      3270
      1761      3254
      1766      3227
      176b      3190
      1770      3166
      1775      3162
      177a      3146
      177f      3119
      1784      2981
      1789      2950
      178e      2918
      1793      2887
      1798      2851
      179d      2842
      17a2      2827
      17a7      2811
      17ac      2777
      17b1      2697
      17b6      2666
      17bb      2634
      17c0      2603
      17c5      2567
      17ca      2558
      17cf      2543
      17d4      2527
      17d9      2493
      17de      2405
      17e3      2374
      17e8      2342
      17ed      2311
      17f2      2275
      17f7      2266
      17fc      2251
      1801      2235
      1806      2220
      180b      2202
      1810      2166
      1815      1525
      181a      1494
      181f      1462
      1824      1431
      1829      1397
      182e      1388
      1833      1369
      1838      1353
      183d      2061
      1842      2030
      1847      1998
      184c      1967
      1851      1931
      1856      1922
      185b      1907
      1860      1891
      1865      1857
      186a      1792
      186f      1761
      1874      1729
      1879      1698
      187e      1662
      1883      1653
      1888      1638
      188d      1622
      1892      1588
      1897      1289
      189c      1265
      18a1      1261
      18a6      1245
      18ab      1218
      18b0      1146
      18b5      1122
      18ba      1118
      18bf      1102
      18c4      1075
      18c9      1038
      18ce      1014
      18d3      1010
      18d8       994
      18dd       967
      18e2       923
      18e7       909
      18ec       891
      18f1       877
      18f6       857
      18fb       843
      1900       825
      1905       811
      190a       794
      190f       779
      1914       761
      1919       747
      191e       729
      1923       715
      1928       695
      192d       681
      1932       663
      1937       649
      193c       632
      1941       617
      1946       583
      194b       579
      1950       563
      1955       536
      195a       456
      195f       118

Safepoints (entries = 1, byte size = 13)
0x26bfd7033d3    213  slots (sp->fp): 000000000000000000000000

RelocInfo (size = 195)
0x26bfd7033cf  internal wasm call
0x26bfd703555  internal wasm call
0x26bfd7035bc  internal wasm call
0x26bfd703627  internal wasm call
0x26bfd703fc2  internal wasm call
0x26bfd704052  internal wasm call
0x26bfd7040dd  internal wasm call
0x26bfd70434b  internal wasm call
0x26bfd7044e1  internal wasm call
0x26bfd7045ad  internal wasm call
0x26bfd70464b  internal wasm call
0x26bfd7046cb  wasm stub call  (0x26bfd702390)
0x26bfd7046e4  wasm stub call  (0x26bfd702390)
0x26bfd704709  wasm stub call  (0x26bfd702390)
0x26bfd704723  wasm stub call  (0x26bfd702390)
0x26bfd704741  wasm stub call  (0x26bfd702390)
0x26bfd70475e  wasm stub call  (0x26bfd702390)
0x26bfd704778  wasm stub call  (0x26bfd702390)
0x26bfd7047d6  wasm stub call  (0x26bfd702390)
0x26bfd7047f8  wasm stub call  (0x26bfd702390)
0x26bfd70481a  wasm stub call  (0x26bfd702390)
0x26bfd70483c  wasm stub call  (0x26bfd702390)
0x26bfd704865  wasm stub call  (0x26bfd702390)
0x26bfd704882  wasm stub call  (0x26bfd702110)
0x26bfd704887  wasm stub call  (0x26bfd702110)
0x26bfd70488c  wasm stub call  (0x26bfd702110)
0x26bfd704891  wasm stub call  (0x26bfd702110)
0x26bfd704896  wasm stub call  (0x26bfd702110)
0x26bfd70489b  wasm stub call  (0x26bfd702110)
0x26bfd7048a0  wasm stub call  (0x26bfd702110)
0x26bfd7048a5  wasm stub call  (0x26bfd702110)
0x26bfd7048aa  wasm stub call  (0x26bfd702110)
0x26bfd7048af  wasm stub call  (0x26bfd702110)
0x26bfd7048b4  wasm stub call  (0x26bfd702110)
0x26bfd7048b9  wasm stub call  (0x26bfd702110)
0x26bfd7048be  wasm stub call  (0x26bfd702110)
0x26bfd7048c3  wasm stub call  (0x26bfd702110)
0x26bfd7048c8  wasm stub call  (0x26bfd702110)
0x26bfd7048cd  wasm stub call  (0x26bfd702110)
0x26bfd7048d2  wasm stub call  (0x26bfd702110)
0x26bfd7048d7  wasm stub call  (0x26bfd702110)
0x26bfd7048dc  wasm stub call  (0x26bfd702110)
0x26bfd7048e1  wasm stub call  (0x26bfd702110)
0x26bfd7048e6  wasm stub call  (0x26bfd702110)
0x26bfd7048eb  wasm stub call  (0x26bfd702110)
0x26bfd7048f0  wasm stub call  (0x26bfd702110)
0x26bfd7048f5  wasm stub call  (0x26bfd702110)
0x26bfd7048fa  wasm stub call  (0x26bfd702110)
0x26bfd7048ff  wasm stub call  (0x26bfd702110)
0x26bfd704904  wasm stub call  (0x26bfd702110)
0x26bfd704909  wasm stub call  (0x26bfd702110)
0x26bfd70490e  wasm stub call  (0x26bfd702110)
0x26bfd704913  wasm stub call  (0x26bfd702110)
0x26bfd704918  wasm stub call  (0x26bfd702110)
0x26bfd70491d  wasm stub call  (0x26bfd702110)
0x26bfd704922  wasm stub call  (0x26bfd702110)
0x26bfd704927  wasm stub call  (0x26bfd702110)
0x26bfd70492c  wasm stub call  (0x26bfd702110)
0x26bfd704931  wasm stub call  (0x26bfd702110)
0x26bfd704936  wasm stub call  (0x26bfd702110)
0x26bfd70493b  wasm stub call  (0x26bfd702110)
0x26bfd704940  wasm stub call  (0x26bfd702110)
0x26bfd704945  wasm stub call  (0x26bfd702110)
0x26bfd70494a  wasm stub call  (0x26bfd702110)
0x26bfd70494f  wasm stub call  (0x26bfd702110)
0x26bfd704954  wasm stub call  (0x26bfd702110)
0x26bfd704959  wasm stub call  (0x26bfd702110)
0x26bfd70495e  wasm stub call  (0x26bfd702110)
0x26bfd704963  wasm stub call  (0x26bfd702110)
0x26bfd704968  wasm stub call  (0x26bfd702110)
0x26bfd70496d  wasm stub call  (0x26bfd702110)
0x26bfd704972  wasm stub call  (0x26bfd702110)
0x26bfd704977  wasm stub call  (0x26bfd702110)
0x26bfd70497c  wasm stub call  (0x26bfd702110)
0x26bfd704981  wasm stub call  (0x26bfd702110)
0x26bfd704986  wasm stub call  (0x26bfd702110)
0x26bfd70498b  wasm stub call  (0x26bfd702110)
0x26bfd704990  wasm stub call  (0x26bfd702110)
0x26bfd704995  wasm stub call  (0x26bfd702110)
0x26bfd70499a  wasm stub call  (0x26bfd702110)
0x26bfd70499f  wasm stub call  (0x26bfd702110)
0x26bfd7049a4  wasm stub call  (0x26bfd702110)
0x26bfd7049a9  wasm stub call  (0x26bfd702110)
0x26bfd7049ae  wasm stub call  (0x26bfd702110)
0x26bfd7049b3  wasm stub call  (0x26bfd702110)
0x26bfd7049b8  wasm stub call  (0x26bfd702110)
0x26bfd7049bd  wasm stub call  (0x26bfd702110)
0x26bfd7049c2  wasm stub call  (0x26bfd702110)
0x26bfd7049c7  wasm stub call  (0x26bfd702110)
0x26bfd7049cc  wasm stub call  (0x26bfd702110)
0x26bfd7049d1  wasm stub call  (0x26bfd702110)
0x26bfd7049d6  wasm stub call  (0x26bfd702110)
0x26bfd7049db  wasm stub call  (0x26bfd702110)
0x26bfd7049e0  wasm stub call  (0x26bfd702110)
0x26bfd7049e5  wasm stub call  (0x26bfd702110)
0x26bfd7049ea  wasm stub call  (0x26bfd702110)
0x26bfd7049ef  wasm stub call  (0x26bfd702110)
0x26bfd7049f4  wasm stub call  (0x26bfd702110)
0x26bfd7049f9  wasm stub call  (0x26bfd702110)
0x26bfd7049fe  wasm stub call  (0x26bfd702110)
0x26bfd704a03  wasm stub call  (0x26bfd702110)
0x26bfd704a08  wasm stub call  (0x26bfd702110)
0x26bfd704a0d  wasm stub call  (0x26bfd702110)
0x26bfd704a12  wasm stub call  (0x26bfd702110)
0x26bfd704a17  wasm stub call  (0x26bfd702110)
0x26bfd704a1c  wasm stub call  (0x26bfd702110)
0x26bfd704a21  wasm stub call  (0x26bfd702110)
0x26bfd704a26  wasm stub call  (0x26bfd702110)
0x26bfd704a2b  wasm stub call  (0x26bfd702110)
0x26bfd704a30  wasm stub call  (0x26bfd702110)
0x26bfd704a35  wasm stub call  (0x26bfd702110)
0x26bfd704a3a  wasm stub call  (0x26bfd702110)
0x26bfd704a3f  wasm stub call  (0x26bfd702110)
0x26bfd704a44  wasm stub call  (0x26bfd702110)
0x26bfd704a49  wasm stub call  (0x26bfd702110)
0x26bfd704a4e  wasm stub call  (0x26bfd702110)
0x26bfd704a53  wasm stub call  (0x26bfd702110)
0x26bfd704a58  wasm stub call  (0x26bfd702110)
0x26bfd704a5d  wasm stub call  (0x26bfd702110)
0x26bfd704a62  wasm stub call  (0x26bfd702110)
0x26bfd704a67  wasm stub call  (0x26bfd702110)
0x26bfd704a6c  wasm stub call  (0x26bfd702110)
0x26bfd704a71  wasm stub call  (0x26bfd702110)
0x26bfd704a76  wasm stub call  (0x26bfd702110)
0x26bfd704a7b  wasm stub call  (0x26bfd702110)
0x26bfd704a80  wasm stub call  (0x26bfd702110)
0x26bfd704a85  wasm stub call  (0x26bfd702110)
0x26bfd704a8a  wasm stub call  (0x26bfd702110)
0x26bfd704a8f  wasm stub call  (0x26bfd702110)
0x26bfd704a94  wasm stub call  (0x26bfd702110)
0x26bfd704a99  wasm stub call  (0x26bfd702110)
0x26bfd704a9e  wasm stub call  (0x26bfd702110)
0x26bfd704aa3  wasm stub call  (0x26bfd702110)
0x26bfd704aa8  wasm stub call  (0x26bfd702110)
0x26bfd704aad  wasm stub call  (0x26bfd702110)
0x26bfd704ab2  wasm stub call  (0x26bfd702110)
0x26bfd704ab7  wasm stub call  (0x26bfd702110)
0x26bfd704abc  wasm stub call  (0x26bfd702110)
0x26bfd704ac1  wasm stub call  (0x26bfd702110)
0x26bfd704ac6  wasm stub call  (0x26bfd702110)
0x26bfd704acb  wasm stub call  (0x26bfd702110)
0x26bfd704ad0  wasm stub call  (0x26bfd702110)
0x26bfd704ad5  wasm stub call  (0x26bfd702110)
0x26bfd704ada  wasm stub call  (0x26bfd702110)
0x26bfd704adf  wasm stub call  (0x26bfd702110)
0x26bfd704ae4  wasm stub call  (0x26bfd702110)
0x26bfd704ae9  wasm stub call  (0x26bfd702110)
0x26bfd704aee  wasm stub call  (0x26bfd702110)
0x26bfd704af3  wasm stub call  (0x26bfd702110)
0x26bfd704af8  wasm stub call  (0x26bfd702110)
0x26bfd704afd  wasm stub call  (0x26bfd702110)
0x26bfd704b02  wasm stub call  (0x26bfd702110)
0x26bfd704b07  wasm stub call  (0x26bfd702110)
0x26bfd704b0c  wasm stub call  (0x26bfd702110)
0x26bfd704b11  wasm stub call  (0x26bfd702110)
0x26bfd704b16  wasm stub call  (0x26bfd702110)
0x26bfd704b1b  wasm stub call  (0x26bfd702110)
0x26bfd704b20  wasm stub call  (0x26bfd702110)

--- End code ---
connect-four                38.89    38.05 M/s check 5011  37kB 85ms
