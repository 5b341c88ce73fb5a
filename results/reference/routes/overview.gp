# From pivot, which does not replace this file once it is edited: 04bfa52e5b8e5202
# To draw the plot again, run: gnuplot overview.gp
reset
set encoding utf8
set terminal svg size 560,794 dynamic enhanced font 'Helvetica,Arial,sans-serif,15' background '#ffffff'
set output 'overview.svg'
# For a PDF or a PNG, use two of these lines instead:
# set terminal pdfcairo size 3.500in,4.963in fontscale 0.3375 linewidth 0.9 pointscale 0.85 dashlength 0.6 enhanced font 'Helvetica,15' background '#ffffff'
# set output 'overview.pdf'
# set terminal pngcairo size 1120,1588 fontscale 1.5 linewidth 2 pointscale 3 enhanced font 'Helvetica,15' background '#ffffff'
# set output 'overview.png'

# The columns: the row of the picture; the time in nanoseconds; and the low and the high end of its interval.

name1 = 'auto'
set style line 1 linecolor rgb '#000000' pointtype 7 pointsize 0.75 dashtype 1 linewidth 1.8
$line1 << END
0.662222 855.3       844.78      912.7
1.66222  896.61      871.14      1010.34
2.66222  1372.96     1246.57     1512.02
3.66222  4188.84     3987.81     5580.49
4.66222  11312.2     11202.5     13556.1
5.66222  7952.08     7834.57     12569.6
6.66222  10066.7     9890.23     10459.7
7.66222  3124.5      3101.47     3131.34
END

name2 = 'sweep'
set style line 2 linecolor rgb '#a01c80' pointtype 13 pointsize 0.75 dashtype 1 linewidth 1.8
$line2 << END
0.746667 844.28      843.07      903.43
1.74667  888.99      867.24      924.5
2.74667  1331.97     1217.04     1501.4
3.74667  3910.08     3812.58     4627.5
4.74667  19632.4     16482.4     20124
5.74667  22571.3     20343.6     24451
6.74667  261131      250050      279487
7.74667  335737      335175      336952
END

name3 = 'window'
set style line 3 linecolor rgb '#c8500a' pointtype 5 pointsize 0.75 dashtype 1 linewidth 1.8
$line3 << END
0.831111 15791.6     15592.6     16718.9
1.83111  14754.6     14668.4     15077.4
2.83111  13664.8     13414       14367.6
3.83111  12420.2     12200.1     13126.6
4.83111  11482.5     10942.9     12524.6
5.83111  8181.69     7714.64     12459.7
6.83111  24678.3     24437.8     25035.3
7.83111  55297.9     54410.7     57928.2
END

name4 = 'wavefront'
set style line 4 linecolor rgb '#227fef' pointtype 11 pointsize 0.75 dashtype 1 linewidth 1.8
$line4 << END
0.915556 12147       11989.2     12270.2
1.91556  12616.3     12507.5     12662.6
2.91556  13615.3     13515.5     13757.6
3.91556  15177.3     14915.9     15285.2
4.91556  18991.6     18625.7     21098.5
5.91556  16104.9     15429.9     16642.2
6.91556  58536.7     57903.3     59636.7
7.91556  133151      131170      134693
END

name5 = 'zero-one'
set style line 5 linecolor rgb '#115931' pointtype 9 pointsize 0.75 dashtype 1 linewidth 1.8
$line5 << END
1        2674.34     2585.98     2921.42
2        3868.71     3273.43     4226.77
3        17795.3     14685.1     24221.7
4        56908.3     54918.5     58730.3
5        97558.7     85353.9     100172
6        42694.7     40952.3     43655.5
7        105380      103066      109949
8        79267.6     78604.7     80370.2
END

name6 = 'jump'
set style line 6 linecolor rgb '#4a08e0' pointtype 3 pointsize 0.75 dashtype 1 linewidth 1.8
$line6 << END
1.08444  140878      139851      142312
2.08444  335469      332670      342564
3.08444  395775      388342      404254
4.08444  389462      383227      392059
5.08444  333590      330043      338624
6.08444  32900.4     31782.4     33609.3
7.08444  9918.93     9890.75     10029
8.08444  2971.79     2963.93     2986.32
END

name7 = 'bidirectional'
set style line 7 linecolor rgb '#eeb000' pointtype 8 pointsize 0.75 dashtype 1 linewidth 1.8
$line7 << END
1.16889  78705.8     77334.4     85691.2
2.16889  237747      236747      240369
3.16889  242990      241730      245786
4.16889  196017      192690      204010
5.16889  132307      127268      137242
6.16889  46222.3     45177.4     47353.1
7.16889  88700.1     84499.5     91377
8.16889  60073.4     58923.5     61394.3
END

name8 = 'bfs'
set style line 8 linecolor rgb '#808080' pointtype 6 pointsize 0.75 dashtype 1 linewidth 1.8
$line8 << END
1.25333  83497       82907.2     84383.9
2.25333  227096      223578      232933
3.25333  268836      262600      270926
4.25333  253732      249876      265610
5.25333  193666      189802      197316
6.25333  48022.9     46604.5     49060.2
7.25333  113431      112662      116561
8.25333  60399       59318.4     63426.3
END

name9 = 'bitset'
set style line 9 linecolor rgb '#3fc0f0' pointtype 4 pointsize 0.75 dashtype 1 linewidth 1.8
$line9 << END
1.33778  135960      131178      136499
2.33778  244166      243228      245476
3.33778  276202      274360      287548
4.33778  259468      255606      265118
5.33778  196480      194085      204151
6.33778  48816.7     47888.7     49601.9
7.33778  119628      118388      123573
8.33778  78173       77602.9     78351.3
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

set label 'Time per board at 100×100' noenhanced at screen 0.021, 0.974 font ',18' textcolor rgb text_colour
set label 'warm mode, with the route; medians with 95% intervals; Intel(R) Xeon(R)' noenhanced at screen 0.021, 0.946 font ',13' textcolor rgb faint
set label 'Processor @ 2.60GHz, avx512' noenhanced at screen 0.021, 0.924 font ',13' textcolor rgb faint
set key Left reverse samplen 2 textcolor rgb text_colour

set margins screen 0.2293, screen 0.9357, screen 0.1738, screen 0.8992
set logscale x
set xrange [572.71 : 5.9509e+05]
set xtics ('1 µs' 1000, '10 µs' 10000, '100 µs' 100000)
set yrange [8.5 : 0.5]
unset ytics
set border 1
set label 'time per board, further left is faster' noenhanced at graph 0.5, screen 0.121 center textcolor rgb faint
set label 'open' noenhanced at screen 0.021, first 1 textcolor rgb text_colour
set object rectangle from screen 0, first 0.52 to screen 1.000, first 1.48 behind noclip fillcolor rgb '#c0c0c0' fillstyle transparent solid 0.2 noborder
set label 'uniform:0.10' noenhanced at screen 0.021, first 2 textcolor rgb text_colour
set label 'uniform:0.20' noenhanced at screen 0.021, first 3 textcolor rgb text_colour
set object rectangle from screen 0, first 2.52 to screen 1.000, first 3.48 behind noclip fillcolor rgb '#c0c0c0' fillstyle transparent solid 0.2 noborder
set label 'uniform:0.25' noenhanced at screen 0.021, first 4 textcolor rgb text_colour
set label 'scatter:0.30' noenhanced at screen 0.021, first 5 textcolor rgb text_colour
set object rectangle from screen 0, first 4.52 to screen 1.000, first 5.48 behind noclip fillcolor rgb '#c0c0c0' fillstyle transparent solid 0.2 noborder
set label 'scatter:0.40' noenhanced at screen 0.021, first 6 textcolor rgb text_colour
set label 'maze' noenhanced at screen 0.021, first 7 textcolor rgb text_colour
set object rectangle from screen 0, first 6.52 to screen 1.000, first 7.48 behind noclip fillcolor rgb '#c0c0c0' fillstyle transparent solid 0.2 noborder
set label 'serpentine' noenhanced at screen 0.021, first 8 textcolor rgb text_colour
plot $line9 using 2:1:3:4 with xerrorbars linestyle 9 dashtype solid notitle, \
     $line8 using 2:1:3:4 with xerrorbars linestyle 8 dashtype solid notitle, \
     $line7 using 2:1:3:4 with xerrorbars linestyle 7 dashtype solid notitle, \
     $line6 using 2:1:3:4 with xerrorbars linestyle 6 dashtype solid notitle, \
     $line5 using 2:1:3:4 with xerrorbars linestyle 5 dashtype solid notitle, \
     $line4 using 2:1:3:4 with xerrorbars linestyle 4 dashtype solid notitle, \
     $line3 using 2:1:3:4 with xerrorbars linestyle 3 dashtype solid notitle, \
     $line2 using 2:1:3:4 with xerrorbars linestyle 2 dashtype solid notitle, \
     $line1 using 2:1:3:4 with xerrorbars linestyle 1 dashtype solid notitle, \
     keyentry with points linestyle 1 title name1 at screen 0.096, 0.081, \
     keyentry with points linestyle 2 title name2 at screen 0.096, 0.053, \
     keyentry with points linestyle 3 title name3 at screen 0.096, 0.025, \
     keyentry with points linestyle 4 title name4 at screen 0.415, 0.081, \
     keyentry with points linestyle 5 title name5 at screen 0.415, 0.053, \
     keyentry with points linestyle 6 title name6 at screen 0.415, 0.025, \
     keyentry with points linestyle 7 title name7 at screen 0.735, 0.081, \
     keyentry with points linestyle 8 title name8 at screen 0.735, 0.053, \
     keyentry with points linestyle 9 title name9 at screen 0.735, 0.025
unset output
