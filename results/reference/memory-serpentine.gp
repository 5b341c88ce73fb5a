# From pivot, which does not replace this file once it is edited: 0cd823882f6f921f
# To draw the plot again, run: gnuplot memory-serpentine.gp
reset
set encoding utf8
set terminal svg size 560,501 dynamic enhanced font 'Helvetica,Arial,sans-serif,15' background '#ffffff'
set output 'memory-serpentine.svg'
# For a PDF or a PNG, use two of these lines instead:
# set terminal pdfcairo size 3.500in,3.131in fontscale 0.3375 linewidth 0.9 pointscale 0.85 dashlength 0.6 enhanced font 'Helvetica,15' background '#ffffff'
# set output 'memory-serpentine.pdf'
# set terminal pngcairo size 1120,1002 fontscale 1.5 linewidth 2 pointscale 3 enhanced font 'Helvetica,15' background '#ffffff'
# set output 'memory-serpentine.png'

# The columns: the board's side; the memory in bytes; and the low and the high end of its interval.

name1 = 'auto'
set style line 1 linecolor rgb '#000000' pointtype 7 pointsize 0.75 dashtype 1 linewidth 1.8
$line1 << END
5        11840       11840       11840
7        12032       12032       12032
10       12448       12448       12448
14       13216       13216       13216
20       17344       17344       17344
28       22912       22912       22912
40       34432       34432       34432
56       56704       56704       56704
75       89088       89088       89088
100      146560      146560      146560
END

name2 = 'sweep'
set style line 2 linecolor rgb '#a01c80' pointtype 13 pointsize 0.75 dashtype 1 linewidth 1.8
$line2 << END
5        3840        3840        3840
7        4352        4352        4352
10       9216        9216        9216
14       10240       10240       10240
20       11776       11776       11776
28       13824       13824       13824
40       16896       16896       16896
56       20992       20992       20992
75       47616       47616       47616
100      60416       60416       60416
END

name3 = 'window'
set style line 3 linecolor rgb '#c8500a' pointtype 5 pointsize 0.75 dashtype 1 linewidth 1.8
$line3 << END
5        81.1836     81.1836     81.1836
7        81.1836     81.1836     81.1836
10       81.1836     81.1836     81.1836
14       81.1836     81.1836     81.1836
20       4224        4224        4224
28       7360        7360        7360
40       11648       11648       11648
56       17088       17088       17088
75       23680       23680       23680
100      31424       31424       31424
END

name4 = 'wavefront'
set style line 4 linecolor rgb '#227fef' pointtype 11 pointsize 0.75 dashtype 1 linewidth 1.8
$line4 << END
5        640         640         640
7        640         640         640
10       960         960         960
14       960         960         960
20       1280        1280        1280
28       1600        1600        1600
40       1920        1920        1920
56       2560        2560        2560
75       7040        7040        7040
100      8960        8960        8960
END

name5 = 'zero-one'
set style line 5 linecolor rgb '#115931' pointtype 9 pointsize 0.75 dashtype 1 linewidth 1.8
$line5 << END
5        1736        1736        1736
7        2600        2600        2600
10       4328        4328        4328
14       6920        6920        6920
20       12968       12968       12968
28       24200       24200       24200
40       46664       46664       46664
56       89864       89864       89864
75       158120      158120      158120
100      278216      278216      278216
END

name6 = 'jump'
set style line 6 linecolor rgb '#4a08e0' pointtype 3 pointsize 0.75 dashtype 1 linewidth 1.8
$line6 << END
5        11840       11840       11840
7        12032       12032       12032
10       12448       12448       12448
14       13216       13216       13216
20       17344       17344       17344
28       22912       22912       22912
40       34432       34432       34432
56       56704       56704       56704
75       89088       89088       89088
100      146560      146560      146560
END

name7 = 'bidirectional'
set style line 7 linecolor rgb '#eeb000' pointtype 8 pointsize 0.75 dashtype 1 linewidth 1.8
$line7 << END
5        712         712         712
7        1064        1064        1064
10       1768        1768        1768
14       2824        2824        2824
20       5288        5288        5288
28       9864        9864        9864
40       19016       19016       19016
56       36616       36616       36616
75       64424       64424       64424
100      113352      113352      113352
END

name8 = 'bfs'
set style line 8 linecolor rgb '#808080' pointtype 6 pointsize 0.75 dashtype 1 linewidth 1.8
$line8 << END
5        712         712         712
7        1064        1064        1064
10       1768        1768        1768
14       2824        2824        2824
20       5288        5288        5288
28       9864        9864        9864
40       19016       19016       19016
56       36616       36616       36616
75       64424       64424       64424
100      113352      113352      113352
END

name9 = 'bitset'
set style line 9 linecolor rgb '#3fc0f0' pointtype 4 pointsize 0.75 dashtype 1 linewidth 1.8
$line9 << END
5        600         600         600
7        896         896         896
10       1488        1488        1488
14       2376        2376        2376
20       4448        4448        4448
28       8296        8296        8296
40       15992       15992       15992
56       30792       30792       30792
75       54176       54176       54176
100      95320       95320       95320
END

# The look that all plots share.
text_colour = '#222222'
faint = '#555555'
set style line 1000 linecolor rgb '#e2e2e2' linewidth 1 dashtype solid
set grid xtics ytics linestyle 1000
set border 3 linecolor rgb faint
set tics nomirror out scale 0.5 textcolor rgb text_colour
set xtics offset 0, 0.2
unset mxtics
unset mytics
set errorbars 0
set pointintervalbox 0 # or gnuplot 6 draws a second, blank marker under each one

set label 'Memory on serpentine' noenhanced at screen 0.021, 0.958 font ',18' textcolor rgb text_colour
set label 'warm mode, distance only; Intel(R) Xeon(R) Processor @ 2.60GHz, avx512' noenhanced at screen 0.021, 0.914 font ',13' textcolor rgb faint
set key Left reverse samplen 2 textcolor rgb text_colour

set margins screen 0.1821, screen 0.9786, screen 0.2754, screen 0.8743
set logscale x
set xrange [4.43536 : 112.73]
set xtics noenhanced ('5' 5, '7' 7, '10' 10, '14' 14, '20' 20, '28' 28, '40' 40, '56' 56, '75' 75, '100' 100)
set logscale y
set yrange [36.64 : 6.1645e+05]
set ytics ('0' 81.1836, '256 B' 256, '1 KiB' 1024, '4 KiB' 4096, '16 KiB' 16384, '64 KiB' 65536, '256 KiB' 262144)
set label 'board size N' noenhanced at graph 0.5, screen 0.192 center textcolor rgb faint
set label 'memory' at screen 0.034, graph 0.5 center rotate by 90 textcolor rgb faint
plot $line9 using 1:2:3:4 with yerrorlines linestyle 9 notitle, \
     $line8 using 1:2:3:4 with yerrorlines linestyle 8 notitle, \
     $line7 using 1:2:3:4 with yerrorlines linestyle 7 notitle, \
     $line6 using 1:2:3:4 with yerrorlines linestyle 6 notitle, \
     $line5 using 1:2:3:4 with yerrorlines linestyle 5 notitle, \
     $line4 using 1:2:3:4 with yerrorlines linestyle 4 notitle, \
     $line3 using 1:2:3:4 with yerrorlines linestyle 3 notitle, \
     $line2 using 1:2:3:4 with yerrorlines linestyle 2 notitle, \
     $line1 using 1:2:3:4 with yerrorlines linestyle 1 notitle, \
     keyentry with linespoints linestyle 1 title name1 at screen 0.096, 0.128, \
     keyentry with linespoints linestyle 2 title name2 at screen 0.096, 0.084, \
     keyentry with linespoints linestyle 3 title name3 at screen 0.096, 0.040, \
     keyentry with linespoints linestyle 4 title name4 at screen 0.415, 0.128, \
     keyentry with linespoints linestyle 5 title name5 at screen 0.415, 0.084, \
     keyentry with linespoints linestyle 6 title name6 at screen 0.415, 0.040, \
     keyentry with linespoints linestyle 7 title name7 at screen 0.735, 0.128, \
     keyentry with linespoints linestyle 8 title name8 at screen 0.735, 0.084, \
     keyentry with linespoints linestyle 9 title name9 at screen 0.735, 0.040
unset output
