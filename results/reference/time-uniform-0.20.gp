# From pivot, which does not replace this file once it is edited: 8de49df90d4e51c1
# To draw the plot again, run: gnuplot time-uniform-0.20.gp
reset
set encoding utf8
set terminal svg size 560,562 dynamic enhanced font 'Helvetica,Arial,sans-serif,15' background '#ffffff'
set output 'time-uniform-0.20.svg'
# For a PDF or a PNG, use two of these lines instead:
# set terminal pdfcairo size 3.500in,3.513in fontscale 0.3375 linewidth 0.9 pointscale 0.85 dashlength 0.6 enhanced font 'Helvetica,15' background '#ffffff'
# set output 'time-uniform-0.20.pdf'
# set terminal pngcairo size 1120,1124 fontscale 1.5 linewidth 2 pointscale 3 enhanced font 'Helvetica,15' background '#ffffff'
# set output 'time-uniform-0.20.png'

# The columns: the board's side; the time in nanoseconds; and the low and the high end of its interval.

name1 = 'auto  N^{0.9±0.3}'
set style line 1 linecolor rgb '#000000' pointtype 7 pointsize 0.75 dashtype 1 linewidth 1.8
$line1 << END
5        53.28       46.6        81.48
7        60.76       47.43       66.84
10       63.18       58.52       170.64
14       65.48       62.04       195.44
20       116.47      109.78      128.65
28       144.41      136.21      179.16
40       214.83      177.91      307.35
56       215.88      206.21      375.85
75       411.06      373.76      431.34
100      492.85      450.04      601.37
END

name2 = 'sweep  N^{1.0±0.4}'
set style line 2 linecolor rgb '#a01c80' pointtype 13 pointsize 0.75 dashtype 1 linewidth 1.8
$line2 << END
5        56.91       49.68       65.71
7        66.99       63.74       76.8
10       75.48       72.86       88.77
14       82.87       77.08       122.23
20       103.41      96.73       118.77
28       135.66      128.6       255.16
40       186.34      174.85      248.48
56       209.71      191.28      308.29
75       430.98      355.41      605.06
100      512.1       428.32      564.48
END

name3 = 'window'
set style line 3 linecolor rgb '#c8500a' pointtype 5 pointsize 0.75 dashtype 1 linewidth 1.8
$line3 << END
5        56.3        44.4        63.44
7        64.77       61.44       69.81
10       80.84       76.62       85.3
14       106.68      99.49       387.23
20       593.41      567.17      1826.89
28       1442.45     963.36      3037.16
40       1844.21     1703.02     2098.48
56       3528.28     3393.96     4040.23
75       6196.64     5938.22     9688.02
100      11047.9     10712       12085.8
END

name4 = 'wavefront  N^{1.8±0.5}'
set style line 4 linecolor rgb '#227fef' pointtype 11 pointsize 0.75 dashtype 1 linewidth 1.8
$line4 << END
5        94.24       89.9        113.17
7        135.39      126.96      149.19
10       227.82      220.16      446.09
14       315.9       292.89      376.31
20       466         453.3       506.18
28       849.94      703.76      2037.84
40       1211.67     1141.2      1273.63
56       1960.74     1886.95     2228.11
75       5498.77     5251.41     6883.6
100      8300.25     8200.96     8849.01
END

name5 = 'zero-one  N^{1.5±0.3}'
set style line 5 linecolor rgb '#115931' pointtype 9 pointsize 0.75 dashtype 1 linewidth 1.8
$line5 << END
5        115.86      105.85      125.19
7        249.44      237.38      253.47
10       487.96      445.44      508.69
14       811.55      745.45      822.81
20       1498.77     1398.48     1564.93
28       2424.12     2325.68     2810.57
40       4157.89     3565.89     5207.43
56       6699.15     6260.18     7181.48
75       11210.6     10146.2     12846
100      15721.9     14632.4     24511.8
END

name6 = 'jump  N^{1.8±0.1}'
set style line 6 linecolor rgb '#4a08e0' pointtype 3 pointsize 0.75 dashtype 1 linewidth 1.8
$line6 << END
5        455.13      448.36      580.65
7        1012.22     983.72      1076.44
10       2602.87     2505.32     2855.1
14       6020.33     5799.55     6269.88
20       22623.2     21484.7     23200.3
28       38974.9     38521.8     41774.1
40       74449.6     71058.1     77410.7
56       141317      134926      150858
75       248379      225108      269913
100      396195      391883      436593
END

name7 = 'bidirectional  N^{2.1±0.2}'
set style line 7 linecolor rgb '#eeb000' pointtype 8 pointsize 0.75 dashtype 1 linewidth 1.8
$line7 << END
5        256.28      245.93      280.96
7        634.61      624.58      687.39
10       1615.93     1523.18     1707.38
14       3490.8      3415.94     3659.67
20       8074.04     7738.69     8708.04
28       18611.7     16757.4     20792
40       38251       36340       40262.8
56       78830.7     75375.9     79981.1
75       135263      133458      162873
100      242449      240469      257397
END

name8 = 'bfs  N^{2.0±0.2}'
set style line 8 linecolor rgb '#808080' pointtype 6 pointsize 0.75 dashtype 1 linewidth 1.8
$line8 << END
5        311.04      298.44      351.02
7        894.51      864.29      962.96
10       2308.26     2242.47     2583.99
14       4907.15     4797.72     5251.36
20       11093.5     10345.4     11584.4
28       23042.6     21731.3     26153.5
40       48029.3     45548.8     53033.2
56       92330       86777.8     93947.5
75       172097      150793      177288
100      268632      266406      284075
END

name9 = 'bitset  N^{2.0±0.1}'
set style line 9 linecolor rgb '#3fc0f0' pointtype 4 pointsize 0.75 dashtype 1 linewidth 1.8
$line9 << END
5        341.17      316.53      357.01
7        944.61      907.97      972.19
10       2429.93     2257.53     2706.59
14       5113.81     4925.67     5416.77
20       11405.3     10931.1     11817.2
28       23527.7     22488.5     26960.9
40       47798.1     44626.4     48731.2
56       91990.6     88796.8     96522
75       161744      158634      176551
100      278294      274342      297122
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

set label 'Time per board on uniform:0.20' noenhanced at screen 0.021, 0.963 font ',18' textcolor rgb text_colour
set label 'warm mode, distance only; medians with 95% intervals; Intel(R) Xeon(R)' noenhanced at screen 0.021, 0.923 font ',13' textcolor rgb faint
set label 'Processor @ 2.60GHz, avx512' noenhanced at screen 0.021, 0.893 font ',13' textcolor rgb faint
set key Left reverse samplen 2 textcolor rgb text_colour

set margins screen 0.1821, screen 0.9786, screen 0.3238, screen 0.8577
set logscale x
set xrange [4.43536 : 112.73]
set xtics noenhanced ('5' 5, '7' 7, '10' 10, '14' 14, '20' 20, '28' 28, '40' 40, '56' 56, '75' 75, '100' 100)
set logscale y
set yrange [26.729 : 7.2524e+05]
set ytics ('30 ns' 30, '100 ns' 100, '300 ns' 300, '1 µs' 1000, '3 µs' 3000, '10 µs' 10000, '30 µs' 30000, '100 µs' 100000, '300 µs' 300000)
set label 'board size N' noenhanced at graph 0.5, screen 0.249 center textcolor rgb faint
set label 'time per board' at screen 0.034, graph 0.5 center rotate by 90 textcolor rgb faint
plot $line9 using 1:2:3:4 with yerrorlines linestyle 9 notitle, \
     $line8 using 1:2:3:4 with yerrorlines linestyle 8 notitle, \
     $line7 using 1:2:3:4 with yerrorlines linestyle 7 notitle, \
     $line6 using 1:2:3:4 with yerrorlines linestyle 6 notitle, \
     $line5 using 1:2:3:4 with yerrorlines linestyle 5 notitle, \
     $line4 using 1:2:3:4 with yerrorlines linestyle 4 notitle, \
     $line3 using 1:2:3:4 with yerrorlines linestyle 3 notitle, \
     $line2 using 1:2:3:4 with yerrorlines linestyle 2 notitle, \
     $line1 using 1:2:3:4 with yerrorlines linestyle 1 notitle, \
     keyentry with linespoints linestyle 1 title name1 at screen 0.096, 0.193, \
     keyentry with linespoints linestyle 2 title name2 at screen 0.096, 0.153, \
     keyentry with linespoints linestyle 3 title name3 at screen 0.096, 0.114, \
     keyentry with linespoints linestyle 4 title name4 at screen 0.096, 0.075, \
     keyentry with linespoints linestyle 5 title name5 at screen 0.096, 0.036, \
     keyentry with linespoints linestyle 6 title name6 at screen 0.575, 0.193, \
     keyentry with linespoints linestyle 7 title name7 at screen 0.575, 0.153, \
     keyentry with linespoints linestyle 8 title name8 at screen 0.575, 0.114, \
     keyentry with linespoints linestyle 9 title name9 at screen 0.575, 0.075
unset output
